title = Jouer la main
reminder =
    Un lancer par manche, seuls les cinq comptent :
    un vaut 5 points, deux en valent 25.
goal = Fais autant de cinq que possible : chacun est une petite main à cinq doigts.
turn = À ton tour, lance une fois les deux dés. Un cinq rapporte 5 points, un double cinq 25. Les autres valeurs ne rapportent rien.
end = Après { $rounds } manches, le plus haut total gagne ; en cas d'égalité, la victoire est partagée.
example-1 = Anna fait deux fois une main. Beat la dépasse d'un seul double, qui vaut 25.

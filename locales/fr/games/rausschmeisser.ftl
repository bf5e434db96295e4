title = Le grand écart
reminder =
    Compare au lancer d'avant : l'écart va en traits
    au plus bas. Celui qui en a le moins gagne.
goal = Récolte le moins de traits possible en { $rounds } manches. C'est le passe-temps des videurs de saloon.
turn =
    Lance les deux dés, note ta somme et compare-la à celle du joueur précédent. Celui de vous deux qui a la plus basse
    reçoit autant de traits que l'écart entre les deux sommes. Une égalité ne coûte rien. Le tout premier lancer de la
    partie sert seulement de repère ; ensuite, la comparaison continue d'une manche à l'autre.
end = Après { $rounds } manches, celui qui a le moins de traits gagne. En cas d'égalité, la victoire est partagée.
example-1 = Le 6 de Beat lui coûte cher : 3 traits face au 9 d'Anna, et encore 2 face au 8 de Chiara. Le deuxième lancer d'Anna égalise et ne coûte rien.
play-note = { "" }
tip = À quatre, le premier et le dernier à lancer gagnent plus souvent.
    .more = Tous deux disputent un duel de moins que les autres.
    .unit = Victoires sur 100 parties à quatre

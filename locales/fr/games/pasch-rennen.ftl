title = La course aux doubles
reminder =
    Un lancer par manche. Seul un double rapporte :
    marque sa somme. Le plus haut total gagne.
goal = Marque le plus de points avec des doubles.
turn =
    À ton tour, lance les deux dés une fois. S'ils montrent la même valeur, c'est un double, et tu marques leur somme.
    Tout autre lancer ne rapporte rien.
end = Après { $rounds } manches, le plus haut total gagne. En cas d'égalité, la victoire est partagée.
example-1 = Le double deux d'Anna rapporte 4 points. Beat ne marque rien avec 5 et 6, mais son double quatre vaut 8.
example-2 =
    Seuls les doubles comptent : le double un d'Anna rapporte plus que le 5 et le 6 de Beat. Après trois manches, Beat
    mène 14 à 6.
tip = En moyenne, un lancer sur six est un double, mais n'y compte pas trop.
    .more = Après six manches, { $unlucky } joueurs sur 100 n'en ont encore fait aucun.
    .unit = Joueurs encore sans double, sur 100

title = Devinette I
reminder =
    Combien de points la tour de dés cache-t-elle ?
    Qui devine juste reçoit un trait.
goal = Devine plus souvent que les autres combien de points cache une tour de dés.
turn =
    À tour de rôle, l'un de vous lance { $height } dés et les empile. Chacun annonce vite un nombre : la somme des faces cachées entre les dés et
    contre la table. Puis vous comptez. Tous ceux qui ont vu juste reçoivent un trait.
rule-trick = Le dessus et le dessous d'un dé font toujours 7. Qui le sait calcule { $height } × 7 et retire la valeur du dessus.
    .title = Le truc
end = Après { $rounds ->
        [one] une manche
       *[other] { $rounds } manches
    }, qui a le plus de traits gagne ; en cas d'égalité, la victoire est partagée.
example-1 = Avec un 1 dessus, 20 points sont cachés ; sous le 5, il y en a 16. Anna connaît le truc, Beat répond au hasard.
say-hidden = Points cachés : { $n }.
name-hidden = Points cachés

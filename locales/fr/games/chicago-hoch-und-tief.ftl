title = Chicago haut et bas
reminder =
    Trois lancers, jeu bas ou haut (1 = 100, 6 = 60).
    Remporte le plus de manches sur { $rounds } pour gagner.
goal =
    On y jouait, dit-on, dans les saloons du Far West. Remporte le plus de manches, en jouant tantôt haut, tantôt bas.
turn =
    Le premier joueur de la manche lance les trois dés, puis annonce "haut" ou "bas" pour toute la table. Au jeu haut,
    le 1 vaut 100, le 6 vaut 60 et les autres dés gardent leur valeur : il faut la plus haute somme. Au jeu bas, tous
    les dés gardent leur valeur : il faut la plus basse somme.

    Chacun a droit à trois lancers et garde les dés qu'il veut avant de relancer. Si deux 6 sortent ensemble et qu'il te
    reste un lancer, tu peux en changer un en 1, à condition de relancer l'autre.

    Celui qui a la meilleure somme reçoit un trait et commence la manche suivante. En cas d'égalité, celui qui a joué le
    premier l'emporte.
end = Après { $rounds } manches, celui qui a le plus de traits gagne. En cas d'égalité, la victoire est partagée.
example-1 = Anna annonce bas et fait 6. Beat change un six en 1, arrive à 5 et marque le trait.
choice-high = { $player } annonce { $value ->
    [true] haut
   *[false] bas
}.
choice-flip =
    { $player } { $value ->
        [true] change un 6 en 1.
       *[false] ne change pas de 6.
    }
say-result = { $player } a { $n }.
name-flip = Changer un 6
name-high = Annoncer haut
name-opening = Premier lancer
legend-call = Entourer haut ou bas
play-note = { "" }
tip = Au jeu bas, garde les 1 et les 2 ; au deuxième lancer, garde aussi les 3.
    .more = Ta somme ne sera que de { $least } en moyenne.
    .unit = Dés à garder

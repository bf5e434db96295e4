title = Chicago haut et bas
reminder =
    Jusqu'à trois lancers. Haut : 1 vaut 100, 6 vaut 60.
    Bas : la simple somme. Un trait pour le meilleur.
goal = Remporte le plus de manches, en jouant tantôt haut, tantôt bas.
turn =
    Après son premier lancer, celui qui commence annonce "haut" ou "bas" pour tous. Au jeu haut, le 1 vaut 100, le 6 vaut 60 et les
    autres dés leur valeur ; la plus haute somme l'emporte. Au jeu bas, chaque dé compte sa valeur et la plus basse somme l'emporte.

    Chacun lance jusqu'à trois fois et garde les dés qu'il veut avant de relancer. Si deux six sortent du même lancer et que
    tu relances, tu peux en retourner un en 1 ; l'autre est relancé.

    Le meilleur reçoit un trait et commence la manche suivante. À égalité, qui a joué avant l'emporte.
end = Après { $rounds } manches, celui qui a le plus de traits gagne ; en cas d'égalité, la victoire est partagée.
example-1 = Anna annonce bas et fait 6. Beat retourne un six en 1, arrive à 5 et marque le trait.
choice-high = { $player } annonce { $value ->
    [true] haut
   *[false] bas
}.
choice-flip = { $player } { $value ->
    [true] retourne un 6 en 1.
   *[false] ne retourne pas de 6.
}
say-result = { $player } a { $n }.
name-flip = Retourner un 6
name-high = Annoncer haut
name-opening = Premier lancer

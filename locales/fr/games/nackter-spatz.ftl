title = Moineau dénudé
reminder =
    Ton lancer compte pour ton voisin de gauche.
    Un 1 lui coûte un point. Le plus haut total gagne.
goal = Trouve le plus de points sous le gobelet.
turn =
    Le plus jeune commence. Secoue le dé dans le gobelet et retourne celui-ci sur la table. Ton voisin de gauche le
    soulève et marque la valeur du dé. Mais le 1 est le moineau dénudé : il lui coûte un point, quitte à passer sous
    zéro. Puis ce voisin secoue pour le suivant.
end = Après { $rounds } manches, le plus haut total gagne. En cas d'égalité, la victoire est partagée.
example-1 = Le lancer d'Anna rapporte 4 points à Beat. Sous le gobelet de Beat, Chiara trouve le moineau dénudé. Elle offre ensuite un 6 à Anna.

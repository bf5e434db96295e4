title = Le moineau déplumé
reminder =
    Ton lancer compte pour ton voisin de gauche.
    Un 1 lui coûte un point. Le plus haut total gagne.
goal = Marque le plus de points avec le dé que ton voisin lance pour toi.
turn =
    Le plus jeune commence. Secoue le dé dans le gobelet et retourne celui-ci sur la table. Ton voisin de gauche le
    soulève et marque la valeur du dé. S'il découvre un 1, le "moineau déplumé", il perd un point ; son total peut
    devenir négatif. C'est ensuite à lui de lancer pour son voisin de gauche.
end = Après { $rounds } manches, le plus haut total gagne. En cas d'égalité, la victoire est partagée.
example-1 =
    Le lancer d'Anna rapporte 4 points à Beat. Sous le gobelet de Beat, Chiara trouve le moineau déplumé. Elle offre
    ensuite un 6 à Anna.

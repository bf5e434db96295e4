title = Tout ou rien
reminder =
    Lance à volonté. Le 5 vaut 50, un 1 annule
    tout le tour. Qui dépasse { $target } gagne.
goal = Arrête-toi à temps et sois le premier à dépasser { $target } points.
turn =
    Lance le dé autant de fois que tu veux et additionne : le 5 rapporte 50 points ; 2, 3, 4 et 6 rapportent leur
    valeur. Quand tu t'arrêtes, note tes points : ils sont acquis.

    Si tu fais 1, ton tour s'achève et tous les points de ce tour sont perdus. Un tour rapporte au plus { $target }
    points ; si tu les atteins, tu t'arrêtes.
end = Qui a noté plus de { $target } points au total gagne aussitôt.
say-nothing = { $player } perd tous les points de ce tour.
example-1 = Anna fait 4, 5 et 6, s'arrête et note 60 points. Après son 5, Beat en veut davantage, fait 1 et ne marque rien.

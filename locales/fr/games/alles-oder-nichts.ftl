title = Tout ou rien
reminder =
    Relance à ton gré : le 5 vaut 50, le 1 annule
    ton tour. Le premier à dépasser { $target } gagne.
goal = Arrête-toi à temps et sois le premier à dépasser { $target } points.
turn =
    Lance le dé autant de fois que tu veux et additionne tes points : le 5 en rapporte 50 ; le 2, le 3, le 4 et le 6
    rapportent leur valeur. Quand tu décides de t'arrêter, note tes points : ils sont acquis.

    Si tu fais 1, tu perds tous les points de ce tour et tu passes le dé. Un tour rapporte au plus { $target } points :
    si tu les atteins, note-les et passe le dé.
end = Le premier dont le total noté dépasse { $target } points gagne aussitôt.
say-nothing = { $player } perd tous les points de ce tour.
example-1 = Anna fait 4, 5 et 6, s'arrête et note 60 points. Après son 5, Beat en veut davantage, fait 1 et ne marque rien.
example-3 = Anna s'arrête après quatre lancers et note 66 points. Beat relance après son 5, fait 1 et ne marque rien.
tip = Relance jusqu'à avoir { $stop } points dans ton tour.
    .more = À partir de là, un lancer de plus ne rapporte plus rien en moyenne.
    .unit = Points en moyenne

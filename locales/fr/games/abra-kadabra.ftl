title = Abracadabra
reminder =
    Les points cachés d'une tour de dés :
    { $height } × 7, moins la valeur du dessus.
goal = Annonce sans regarder les points cachés d'une tour de dés.
turn =
    Tu es le magicien et tu tournes le dos. Quelqu'un lance { $height } dés, les empile et ne te dit que la valeur du dessus.
    Tu annonces aussitôt la somme de toutes les faces cachées : entre les dés et contre la table.
rule-trick = Le dessus et le dessous d'un dé font toujours 7. Calcule donc { $height } × 7 et retire la valeur annoncée.
    .title = Le truc
end = Laisse les autres démonter la tour et compter. C'est toujours juste.
example-1 = La tour de Beat montre un 5. Anna calcule 28 − 5 et annonce 23 points cachés.
say-top = Le dessus montre un { $n }.
say-answer = { $player } calcule { $base } − { $top } et annonce { $n }.

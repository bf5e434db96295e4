title = Abracadabra
reminder =
    Annonce la somme des faces cachées de la pile :
    { $height } × 7, moins la valeur visible au sommet.
goal = Annonce, sans regarder, la somme des faces cachées d'une pile de dés.
turn =
    Tu es le magicien et tu tournes le dos. Un spectateur lance { $height } dés, les empile et te dit seulement la
    valeur visible au sommet. Tu annonces aussitôt la somme des faces cachées, celles qui touchent un autre dé ou la
    table.
rule-trick = Le dessus et le dessous d'un dé font toujours 7. Calcule donc { $height } × 7 et retire la valeur annoncée.
    .title = Le truc
end = Laisse les spectateurs démonter la pile et vérifier. Le truc marche à tous les coups.
example-1 = La pile de Beat montre un 5. Anna calcule 28 − 5 et annonce la somme des faces cachées : 23.
say-top = Le dessus montre un { $n }.
say-answer = { $player } calcule { $base } − { $top } et annonce { $n }.
param-height = Dés dans la tour

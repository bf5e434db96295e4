title = Devinette III
reminder =
    Un dé × 2, + 5, × 5, + l'autre dé.
    Retire 25 : les chiffres sont les dés.
goal = Devine deux dés sans les voir.
turn =
    Tourne le dos. Un joueur lance deux dés et calcule en silence ce que tu dictes : un dé fois 2, plus 5, le tout fois 5, plus
    l'autre dé. Il ne dit que le résultat.
rule-trick = Retire 25 du résultat. Le chiffre des dizaines est le premier dé, celui des unités le second.
    .title = Le truc
end = Annonce les deux dés et retourne-toi. C'est toujours juste.
example-1 = Beat fait 6 et 5 et arrive à 90. Anna retire vingt-cinq en secret et lit les deux dés dans 65.
say-result = { $player } calcule ({ $first } × 2 + 5) × 5 + { $second } et annonce { $n }.
say-answer = { $player } retire 25, obtient { $n } et annonce { $first } et { $second }.

title = Vingt-trois
reminder =
    Avec les quatre dés, approche-toi de { $target }.
    Qui dépasse paie ; sinon, le plus bas.
goal = Calcule avec quatre dés pour t'approcher de { $target } sans le dépasser.
setup = Chacun reçoit { $rounds } jetons.
turn =
    Lance quatre dés. En 30 secondes, combine-les avec les quatre opérations et annonce ton résultat.
    Chaque dé sert exactement une fois. Les parenthèses sont permises ; une division doit tomber juste.

    Quand tous ont joué, chacun de ceux qui dépassent { $target } verse un jeton au pot. Si personne ne dépasse, ceux qui ont le
    plus petit résultat paient, sauf si tous sont à égalité.
end = Après { $rounds } manches, qui a le plus de jetons gagne ; en cas d'égalité, la victoire est partagée.
example-1 = Anna tombe pile : (6 + 1) × 4 − 5 = 23. Chiara obtient 22, Beat seulement 18. Il paie un jeton.
item-timer = { $count } chronomètre
choice-result = { $player } obtient { $value }.
name-result = Résultat

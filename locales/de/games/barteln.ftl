title = Barteln
reminder =
    Alle im Team würfeln, bei einer 6 noch einmal. Die höhere Summe
    holt ein Haus, nach Gleichstand zwei. { $target } Häuser gewinnen.
goal = Holt als Team zuerst { $target } Häuser.
setup = Bildet zwei möglichst gleich große Teams. Ist eines kleiner, hat sein erster Spieler jedes Mal einen Wurf mehr, den "Moar".
turn =
    Ein Team legt vor: Alle darin würfeln einmal, und jede 6 bringt einen weiteren Wurf. Schreibt die Summe aller Augen
    auf. Dann würfelt das andere Team ebenso. Die höhere Summe gewinnt ein Haus, und dieses Team legt in der nächsten
    Runde vor.
rule-double =
    Würfelt ein Team genau die Summe, die das andere zuletzt aufgeschrieben hat, geht es in dieser Runde um zwei
    Häuser. Das gilt auch beim Vorlegen. Das Team, das vorgelegt hat, beginnt sofort noch einmal. Mehr als zwei Häuser
    bringt eine Runde nie.
    .title = Gleichstand
end = Das Team, das zuerst { $target } Häuser hat, gewinnt.
row-totals = Summe
say-doubled = Gleichstand: Diese Runde zählt doppelt.
example-1 = Anna und Beat holen mit 10 zu 7 ein Haus. Dann legen sie genau 7 vor: Die Runde zählt doppelt. Ihr neuer Versuch verliert mit 5 zu 9.
play-strokes = { $points ->
        [1] Ein Haus
       *[other] Zwei Häuser
    } für { $side }.
row-houses = Häuser

title = Barteln
reminder =
    Alle im Team würfeln, bei einer 6 noch einmal. Die höhere Summe
    holt ein Haus, nach Gleichstand zwei. { $target } Häuser gewinnen.
goal = Holt als Team zuerst { $target } Häuser.
setup =
    Bildet zwei möglichst gleich große Teams. Ist eines kleiner, würfelt sein erster Spieler jedes Mal für zwei. Dieser
    Zusatzwurf heißt "Moar".
turn =
    Ein Team legt vor: Jeder im Team würfelt einmal, und jede 6 bringt einen weiteren Wurf. Schreibt die Summe aller
    Augen auf. Dann würfelt das andere Team ebenso. Das Team mit der höheren Summe bekommt ein Haus und legt in der
    nächsten Runde vor.
rule-double =
    Würfelt ein Team genau die letzte Summe des anderen, auch die aus der Runde davor, beginnt die Runde sofort von
    vorn. Dasselbe Team legt vor, und es geht um zwei Häuser. Ein weiterer Gleichstand erhöht den Wert nicht.
    .title = Gleichstand
end = Das Team, das zuerst { $target } Häuser hat, gewinnt.
row-totals = Summe
say-doubled = Gleichstand: Diese Runde zählt doppelt.
example-1 = Anna und Beat holen mit 10 zu 7 ein Haus. Dann legen sie genau 7 vor: Die Runde zählt doppelt. Den neuen Versuch verlieren sie mit 5 zu 9.
example-3 =
    Anna und Beat legen 7 vor. Chiara würfelt nach ihrer 6 noch einmal und kommt mit Dario auf 10: ein Haus für die
    beiden.
play-strokes = { $points ->
        [1] Ein Haus
       *[other] Zwei Häuser
    } für { $side }.
row-houses = Häuser
tip = Selbst ein 0 zu 3 dreht ihr zu viert noch in { $comeback } von 100 Partien.
    .unit = Siege in 100 Partien zu viert
param-target = Häuser zum Sieg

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
    Würfelt ein Team genau die Summe, die das andere zuletzt aufgeschrieben hat, beginnt die Runde sofort von vorn, und
    es geht um zwei Häuser. Das gilt schon beim Vorlegen, für die Summe aus der Runde davor. Dasselbe Team legt noch
    einmal vor. Mehr als zwei Häuser bringt eine Runde nie.
    .title = Gleichstand
end = Das Team, das zuerst { $target } Häuser hat, gewinnt.
row-totals = Summe
say-doubled = Gleichstand: Diese Runde zählt doppelt.
example-1 = Anna und Beat holen mit 10 zu 7 ein Haus. Dann legen sie genau 7 vor: Die Runde zählt doppelt. Ihr neuer Versuch verliert mit 5 zu 9.
example-3 =
    Anna darf nach ihrer 6 noch einmal würfeln. Mit Beat kommt sie auf 10, Chiara und Dario nur auf 7: ein Haus für Anna
    und Beat.
play-strokes = { $points ->
        [1] Ein Haus
       *[other] Zwei Häuser
    } für { $side }.
row-houses = Häuser
tip = Gebt nicht auf: Selbst nach 0 zu 3 gewinnt ihr noch { $comeback } von 100 Partien.
    .unit = Siege in 100 Partien zu viert

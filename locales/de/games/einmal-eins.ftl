title = Einmal Eins
reminder =
    Wirf zwei Würfel und nimm ihre Augen miteinander mal.
    Die meisten Punkte gewinnen.
goal = Sammle mit dem kleinen Einmaleins die meisten Punkte.
turn =
    Wirf beide Würfel einmal. Nimm die zwei Augenzahlen miteinander mal, schreib das Ergebnis als Punkte auf und gib die
    Würfel weiter.
end =
    Nach { $rounds } Runden zählt jeder seine Punkte zusammen. Wer die meisten hat, gewinnt; bei Gleichstand teilt ihr
    den Sieg.
example-1 = Anna beginnt mit 15 Punkten. In der zweiten Runde zieht Beat mit 24 an ihr vorbei.
tip = Drei von vier Würfen ergeben eine gerade Zahl.
    .more = Am häufigsten schreibst du 6 und 12 auf.
    .unit = Ergebnisse in 100 Würfen

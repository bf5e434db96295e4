title = Grauer Würfel
reminder =
    Zwei Würfel zusammenzählen, mit dem grauen malnehmen.
    Die meisten Punkte gewinnen.
goal = Sammle die meisten Punkte; der graue Würfel vervielfacht sie.
setup = Einer der drei Würfel muss anders aussehen: Er ist der graue. Notfalls färbt ihr ihn mit Bleistift.
turn =
    Wirf alle drei Würfel einmal. Zähle die Augen der beiden gewöhnlichen Würfel zusammen und multipliziere die Summe
    mit dem grauen Würfel. Schreib das Ergebnis als Punkte auf.
end = Nach { $rounds } Runden gewinnt, wer die meisten Punkte hat. Bei Gleichstand teilt ihr den Sieg.
example-1 = Annas graue 4 macht aus sieben Augen 28 Punkte. Beat hat mehr Augen, aber eine graue 1: nur 11 Punkte.
tip = Eine graue 6 ist so viel wert wie zwei gewöhnliche Sechsen zusammen.
    .more = Beides bringt im Mittel { $grey_six } Punkte.

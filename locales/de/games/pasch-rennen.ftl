title = Pasch-Rennen
reminder =
    Ein Wurf pro Runde. Nur ein Pasch zählt, mit den Augen beider Würfel.
    Die meisten Punkte gewinnen.
goal = Sammle mit Paschen die meisten Punkte.
turn =
    Wirf in deinem Zug beide Würfel einmal. Zeigen sie dieselbe Zahl, ist das ein Pasch, und du bekommst ihre Summe als
    Punkte. Jeder andere Wurf bringt nichts.
end = Nach { $rounds } Runden gewinnt, wer die meisten Punkte hat; bei Gleichstand teilt ihr den Sieg.
example-1 = Annas Zweierpasch bringt 4 Punkte. Beat geht mit 5 und 6 leer aus, holt aber mit dem Viererpasch 8.
example-2 =
    Nur ein Pasch zählt: Annas zwei Einsen bringen mehr als Beats 5 und 6. Nach drei Runden führt Beat mit 14 zu 6.
tip = Im Mittel ist jeder sechste Wurf ein Pasch, doch Verlass ist darauf nicht.
    .more = Nach sechs Runden warten noch { $unlucky } von 100 Spielern auf den ersten.
    .unit = So viele von 100 sind noch ohne Pasch

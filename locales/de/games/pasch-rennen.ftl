title = Pasch-Rennen
reminder =
    Ein Wurf pro Runde. Nur ein Pasch zählt,
    und zwar mit den Augen beider Würfel.
goal = Sammle mit Paschen die meisten Punkte.
turn = Wirf in deinem Zug beide Würfel einmal. Zeigen sie dieselbe Zahl, ist das ein Pasch, und du schreibst dir ihre Summe gut. Jeder andere Wurf bringt nichts.
end = Nach { $rounds } Runden gewinnt die höchste Summe; bei Gleichstand teilt ihr den Sieg.
example-1 = Annas Zweierpasch bringt 4 Punkte. Beat geht mit 5 und 6 leer aus, holt aber mit dem Viererpasch 8.

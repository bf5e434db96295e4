title = Plus-minus zehn
reminder =
    Zu einer Summe unter 10 zählst du zehn dazu, über 10 ziehst du zehn ab.
    Genau 10 bleibt. Die meisten Punkte gewinnen.
goal = Sammle die meisten Punkte; kleine Würfe sind hier die besten.
turn =
    Wirf in deinem Zug die drei Würfel einmal und zähle die Augen zusammen:
    - Unter 10: Zähle 10 dazu.
    - Genau 10: Die Summe bleibt.
    - Über 10: Zieh 10 ab.

    Schreib das Ergebnis als Punkte auf.
end =
    Nach { $rounds } Runden gewinnt, wer die meisten Punkte hat. Wer die wenigsten hat, verliert. Bei Gleichstand teilt
    ihr Sieg oder Niederlage.
example-1 = Aus Annas neun Augen werden 19 Punkte. Beats 10 bleibt, und von Chiaras vierzehn bleiben nur 4.
tip = Der beste Wurf ist die 9, der schlechteste die 11.
    .more = Nur zwei Augen trennen sie, und leider fällt die 11 etwas öfter.
    .unit = Punkte für jede Summe

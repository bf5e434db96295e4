title = Plus-minus zehn
reminder =
    Ein Wurf pro Runde. Unter 10: zehn Punkte dazu.
    Über 10: zehn Punkte weg. Genau 10 bleibt.
goal = Sammle die meisten Punkte; kleine Würfe sind hier die besten.
turn = Wirf in deinem Zug die drei Würfel einmal und zähle die Augen zusammen. Liegt die Summe unter 10, kommen 10 Punkte dazu. Liegt sie darüber, gehen 10 ab. Genau 10 schreibst du unverändert auf.
end = Nach { $rounds } Runden gewinnt die höchste Summe, und die niedrigste verliert. Bei Gleichstand teilt ihr Sieg oder Niederlage.
example-1 = Aus Annas neun Augen werden 19 Punkte. Beats 10 bleibt, und von Chiaras vierzehn bleiben nur 4.

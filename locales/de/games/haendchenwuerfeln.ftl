title = Händchenwürfeln
reminder =
    Ein Wurf pro Runde, nur Fünfen zählen:
    eine bringt 5 Punkte, zwei bringen 25.
goal = Wirf möglichst viele Fünfen: Jede ist ein Händchen mit fünf Fingern.
turn = Wirf in deinem Zug beide Würfel einmal. Eine Fünf bringt 5 Punkte, ein Fünferpasch 25. Alle anderen Augen bringen nichts.
end = Nach { $rounds } Runden gewinnt die höchste Summe; bei Gleichstand teilt ihr den Sieg.
example-1 = Anna wirft zweimal ein Händchen. Beat überholt sie mit einem einzigen Pasch, der 25 bringt.

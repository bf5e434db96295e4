title = Händchenwürfeln
reminder =
    Ein Wurf pro Runde. Eine Fünf bringt 5 Punkte, zwei bringen 25.
    Die meisten Punkte gewinnen.
goal = Wirf möglichst viele Fünfen: Jede ist ein Händchen mit fünf Fingern.
turn =
    Wirf in deinem Zug beide Würfel einmal. Eine [5] bringt 5 Punkte, der Pasch [5][5] bringt 25. Alle anderen Zahlen
    bringen nichts.
end = Nach { $rounds } Runden gewinnt, wer die meisten Punkte hat; bei Gleichstand teilt ihr den Sieg.
example-1 = Anna wirft zweimal ein Händchen. Beat überholt sie mit einem einzigen Pasch, der 25 Punkte bringt.
tip = Wer mit einem Fünferpasch beginnt, gewinnt zu zweit { $ahead } von 100 Partien.
    .more = Dieser Pasch fällt aber nur in einem von { $one_in } Würfen.

title = Um den Stern
reminder =
    Nur die Augen rund um ein mittleres Auge zählen: Die Drei bringt
    2 Punkte, die Fünf 4. Die meisten Punkte gewinnen.
goal = Sammle die meisten Augen, die um einen Stern kreisen.
turn =
    Wirf in deinem Zug die drei Würfel einmal. Ein Auge in der Mitte ist ein Stern, und nur die Augen um ihn herum zählen:
    Jede Drei bringt 2 Punkte, jede Fünf 4. Die Eins steht allein, und Zwei, Vier und Sechs haben keinen Stern; sie bringen nichts.
end = Nach { $rounds } Runden gewinnt, wer die meisten Punkte hat; bei Gleichstand teilt ihr den Sieg.
example-1 =
    Erst zählt bei Anna nur die Drei, dann nur die Fünf. Im letzten Wurf zählen alle Würfel, und sie kommt auf 16
    Punkte.

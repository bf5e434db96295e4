title = Doppeltes Lottchen
reminder =
    Ein Stand für alle: Augen dazu, Sechsen abziehen. Wer { $limit } erreicht
    (ab fünf Personen { $crowd_limit }), scheidet aus. Wer übrig bleibt, gewinnt.
goal = Bleib im Spiel, während der gemeinsame Stand steigt.
turn =
    Ihr führt einen gemeinsamen Stand, der bei 0 beginnt. Wirf in deinem Zug die drei Würfel einmal und zähle ihre Augen
    dazu. Jede Sechs ziehst du stattdessen ab, auch wenn der Stand damit unter null fällt. Sag den neuen Stand laut an.

    Bringst du ihn auf { $limit } oder mehr, notierst du ihn und scheidest aus; der Nächste beginnt wieder bei 0.
    Startet ihr zu fünft oder mehr, gilt für die ganze Partie die Grenze { $crowd_limit }.
end = Wer als Letzter übrig bleibt, gewinnt.
example-1 = Anna und Beat treiben den Stand von vierzig auf 62. Chiaras Sechs drückt ihn auf 59. Dann kommt Anna auf 70 und scheidet aus.
say-total = Der Stand ist { $n }.
play-note = { "" }
row-exit = Ausgeschieden mit

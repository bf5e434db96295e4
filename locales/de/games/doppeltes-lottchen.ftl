title = Doppeltes Lottchen
reminder =
    Ein Stand für alle: Augen dazu, Sechsen abziehen. Wer { $limit } erreicht
    (ab fünf Personen { $crowd_limit }), scheidet aus. Wer übrig bleibt, gewinnt.
goal = Bleib im Spiel, während der gemeinsame Stand steigt.
turn =
    Eine Marke auf dem Plan zeigt den gemeinsamen Stand; sie beginnt bei 0. Wirf die drei Würfel einmal und zähle ihre
    Augen dazu. Jede Sechs ziehst du stattdessen ab. Ein negativer Stand zählt als null.

    Bringst du den Stand auf { $limit } oder mehr, scheidest du aus; der Nächste beginnt wieder bei 0. Startet ihr
    mindestens zu fünft, gilt für die ganze Partie die Grenze { $crowd_limit }.
end = Wer als Letzter übrig bleibt, gewinnt.
example-1 = Anna und Beat treiben den Stand von vierzig auf 62. Chiaras Sechs drückt ihn auf 59. Dann kommt Anna auf 70 und scheidet aus.
example-3 =
    Anna treibt den Stand von 50 auf 62. Beats Sechs drückt ihn auf 59. Dann kommt Chiara auf 70 und scheidet aus.
say-total = Der Stand ist { $n }.
tip = Bis zum Stand { $safe } bist du sicher, ab { $grave } scheidest du meistens aus.
    .more = Das gilt für die Grenze { $limit }, also für bis zu vier Spieler.
    .unit = So viele von 100 scheiden aus, je Stand

# For a game that is `like` this one, and has a table in place of the track.
row-exit = Ausgeschieden mit
param-limit = Grenze
param-crowd_limit = Grenze ab fünf Personen

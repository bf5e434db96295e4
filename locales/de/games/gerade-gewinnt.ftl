title = Gerade gewinnt
reminder =
    Drei Würfe: Im ersten zählt nur die 2, im zweiten die 4,
    im dritten die 6. Die meisten Punkte gewinnen.
goal = Wirf die geraden Zahlen im richtigen Augenblick.
turn =
    Wirf dreimal hintereinander alle drei Würfel. Im ersten Wurf bringt jede Zwei 2 Punkte, im zweiten jede Vier 4
    Punkte, im dritten jede Sechs 6 Punkte. Alle anderen Würfel bringen nichts.
end = Waren alle einmal am Zug, gewinnt, wer die meisten Punkte hat; bei Gleichstand teilt ihr den Sieg.
example-1 = Annas Vier kommt einen Wurf zu früh. Mit einer Zwei und der letzten Sechs erreicht sie 8 Punkte.
legend-hits = Treffer

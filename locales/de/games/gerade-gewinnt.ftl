title = Gerade gewinnt
reminder =
    Drei Würfe: Im ersten zählt nur die 2, im zweiten die 4,
    im dritten die 6. Die meisten Punkte gewinnen.
goal = Wirf die geraden Zahlen im richtigen Augenblick.
turn =
    Wirf dreimal hintereinander alle drei Würfel:
    - Erster Wurf: 2 Punkte je [2].
    - Zweiter Wurf: 4 Punkte je [4].
    - Dritter Wurf: 6 Punkte je [6].

    Alle anderen Würfel bringen nichts.
end = Waren alle einmal am Zug, gewinnt, wer die meisten Punkte hat; bei Gleichstand teilt ihr den Sieg.
example-1 = Annas Vier kommt einen Wurf zu früh. Mit einer Zwei und der letzten Sechs erreicht sie 8 Punkte.
example-2 = Annas 4 und ihre erste 6 kommen einen Wurf zu früh. Eine 2 und zweimal die 6 bringen 14 Punkte.
legend-hits = Treffer
tip = Der letzte Wurf bringt im Mittel so viel wie die ersten zwei zusammen.
    .more = Er liefert { $last } der { $total } Punkte eines durchschnittlichen Zugs.
    .unit = Punkte im Mittel

title = Hausnummern würfeln
reminder =
    { $blind ->
        [true] Würfle dreimal. Wähle vor jedem Wurf: Hunderter, Zehner oder Einer.
       *[false] Würfle dreimal. Wähle nach jedem Wurf: Hunderter, Zehner oder Einer.
    }
    { $high ->
        [true] Die höchste Zahl gewinnt.
       *[false] Die niedrigste Zahl gewinnt.
    }
goal = Baue aus drei Würfen die höchste Hausnummer.
turn =
    Du würfelst dreimal. Nach jedem Wurf schreibst du die Augenzahl sofort an eine freie Stelle deiner dreistelligen
    Zahl: zu den Hundertern, den Zehnern oder den Einern. Was geschrieben ist, bleibt stehen. Dann ist der Nächste
    am Zug.
end = Waren alle einmal am Zug, gewinnt die höchste Zahl; mehr als 666 geht nicht. Bei Gleichstand teilt ihr den Sieg.
variant-hoch =
    .title = Hoch
variant-niedrig = Die niedrigste Zahl gewinnt. Am besten ist die 111.
    .title = Niedrig
    .goal = Baue aus drei Würfen die niedrigste Hausnummer.
    .end = Waren alle einmal am Zug, gewinnt die niedrigste Zahl; weniger als 111 geht nicht. Bei Gleichstand teilt ihr den Sieg.
variant-blind = Du nennst die Stelle, solange der Würfel noch unter dem Becher liegt. Die höchste Zahl gewinnt.
    .title = Blind
    .turn =
        Du würfelst dreimal und lässt den Würfel jedes Mal unter dem Becher. Nenne eine freie Stelle deiner dreistelligen
        Zahl: die Hunderter, die Zehner oder die Einer. Erst dann hebst du den Becher und schreibst die Augenzahl dorthin.
        Nach drei Würfen ist der Nächste am Zug.
row-number = Hausnummer
choice-digit = { $player } wählt die { $value ->
        [100] Hunderter
        [10] Zehner
       *[1] Einer
    }.
example-1 = Anna setzt ihre 4 in die Mitte und hat vorne noch Platz für die 6: Das ergibt 641. Beat schreibt gleich die 5 nach vorne und kommt nur auf 562.
name-digit = Stelle
name-free = Freie Stellen
tip = Schreib im ersten Wurf nur eine 5 oder 6 zu den Hundertern.
    .more = 3 und 4 bringen im Mittel als Zehner am meisten, 1 und 2 als Einer.
    .unit = Die beste Stelle für den ersten Wurf

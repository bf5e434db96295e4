title = Mariechen
reminder =
    { $down ->
        [true] Sechs Würfe: Es zählt erst die 6, dann die 5 und so weiter.
       *[false] Sechs Würfe: Es zählt erst die 1, dann die 2 und so weiter.
    }
    { $flip ->
        [true] Die Unterseite gilt auch. Die längste Trefferfolge gewinnt.
       *[false] Treffer bringen ihre Augen. Die meisten Punkte gewinnen.
    }
goal = Sammle die meisten Punkte: Triff die Zahl, die gerade an der Reihe ist.
turn =
    Würfle sechsmal hintereinander. Im ersten Wurf zählt nur die 1, im zweiten nur die 2 und so weiter bis zur 6. Ein
    Treffer bringt seine Augen als Punkte, jeder andere Wurf nichts.
end =
    Waren alle einmal am Zug, gewinnt, wer die meisten Punkte hat. Bei Gleichstand gewinnt, wer mehr Treffer direkt
    nacheinander hatte. Ist auch das gleich, teilt ihr den Sieg.
variant-aufwaerts =
    .title = Aufwärts
variant-abwaerts = Im ersten Wurf zählt die 6, im zweiten die 5 und so weiter bis zur 1.
    .title = Abwärts
    .turn =
        Würfle sechsmal hintereinander. Im ersten Wurf zählt nur die 6, im zweiten nur die 5 und so weiter bis zur 1. Ein
        Treffer bringt seine Augen als Punkte, jeder andere Wurf nichts.
variant-wenden =
    Liegt die gesuchte Zahl unten, wendest du den Würfel und hast einen Treffer. Hier gewinnt die längste Trefferfolge;
    erst bei Gleichstand zählen die Punkte.
    .title = Wenden
    .goal = Triff mit sechs Würfen möglichst oft hintereinander die Zahl, die gerade an der Reihe ist.
    .turn =
        Würfle sechsmal hintereinander. Im ersten Wurf ist die 1 an der Reihe, im zweiten die 2 und so weiter bis zur 6.
        Liegt die gesuchte Zahl unten, wendest du den Würfel: Auch das ist ein Treffer. Ein Treffer bringt seine Augen als
        Punkte, jeder andere Wurf nichts.
    .end =
        Waren alle einmal am Zug, gewinnt, wer die meisten Treffer direkt nacheinander hatte. Bei Gleichstand
        entscheiden die Punkte. Sind auch sie gleich, teilt ihr den Sieg.
say-flipped = { $player } wendet den Würfel auf die { $n }.
example-1 = Anna trifft nacheinander die 2, die 3 und die 4. Das sind 9 Punkte und eine Folge von drei Treffern.
row-points = Punkte
tip = Tröste dich: { $blank } von 100 Zügen bleiben ganz ohne Treffer.
    .more = Alle sechs Treffer gelingen nur in einem von { $one_in } Zügen.

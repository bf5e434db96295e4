title = Fensterln
reminder =
    { $facade ->
        [true] Drei Würfe mit drei Würfeln: Erst zählt die 2, dann die 4, dann die 6.
       *[false] Drei Würfe, nur die { $window } zählt.
    }
    Zwei Treffer zählen doppelt, drei dreifach. Die meisten Punkte gewinnen.
goal = Würfle möglichst oft die Zahl, deren Augen ein Fenster bilden.
turn =
    Würfle dreimal. Nur die 2 zählt, das Knastfenster. Zähle die Augen deiner Treffer zusammen; bei zwei Treffern
    verdoppelst du die Summe, bei dreien verdreifachst du sie. Das ergibt 2, 8 oder 18 Punkte.
end = Waren alle einmal am Zug, gewinnt, wer die meisten Punkte hat. Bei Gleichstand teilt ihr den Sieg.
variant-knast =
    .title = Knastfenster
variant-bauern = Nur die 4 zählt. Sie bringt 4, 16 oder 36 Punkte.
    .title = Bauernfenster
    .turn =
        Würfle dreimal. Nur die 4 zählt, das Bauernfenster. Zähle die Augen deiner Treffer zusammen; bei zwei Treffern
        verdoppelst du die Summe, bei dreien verdreifachst du sie. Das ergibt 4, 16 oder 36 Punkte.
variant-kirche = Nur die 6 zählt. Sie bringt 6, 24 oder 54 Punkte.
    .title = Kirchenfenster
    .turn =
        Würfle dreimal. Nur die 6 zählt, das Kirchenfenster. Zähle die Augen deiner Treffer zusammen; bei zwei Treffern
        verdoppelst du die Summe, bei dreien verdreifachst du sie. Das ergibt 6, 24 oder 54 Punkte.
variant-fassade = Du wirfst dreimal drei Würfel. Im ersten Wurf zählt die 2, im zweiten die 4, im dritten die 6. Werte jeden Wurf für sich und zähle die drei Ergebnisse zusammen.
    .title = Fassade
    .turn =
        Wirf dreimal alle drei Würfel. Im ersten Wurf zählt nur die 2, im zweiten die 4, im dritten die 6. Werte jeden Wurf
        für sich: Zähle die Augen deiner Treffer zusammen; bei zwei Treffern verdoppelst du die Summe, bei dreien
        verdreifachst du sie. Addiere dann die drei Ergebnisse.
legend-hits = Treffer
example-1 = Anna trifft die 2 zweimal. Die Augen zählen doppelt und bringen 8 Punkte. Beat hat nur ein Fenster.
tip = Schon ein Fenster ist Glück: Die meisten Züge bringen gar keines.
    .more = Drei Fenster gelingen nur in einem von { $one_in } Zügen.
    .unit = Von 100 Zügen

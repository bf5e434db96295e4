title = Teure Sieben
reminder =
    Streiche die Summe, wirf neu.
    Schon weg? Gib Zahl und Würfel weiter.
    Die 7 kostet die drei kleinsten Zahlen.
    Wer zuerst fertig ist, verliert.
goal = Behalte deine Zahlen möglichst lange: Wer zuerst alle gestrichen hat, verliert.
setup = Jeder bekommt einen Zettel mit den Zahlen von 2 bis 12, ohne die 7.
turn =
    Wirf beide Würfel und streiche die Summe auf deinem Zettel. Du musst weiterwürfeln, bis eine Summe fällt, die bei
    dir schon gestrichen ist.

    Diese Zahl wandert nach links: Der Nächste, bei dem sie noch offen ist, muss sie streichen. Hat sie niemand mehr,
    verfällt sie. In jedem Fall würfelt danach dein linker Nachbar.
rule-seven =
    Wirfst du eine 7, streichst du deine drei kleinsten offenen Zahlen; hast du weniger, alle.
    { $seven_ends_turn ->
        [true] Damit endet dein Zug.
       *[false] Danach würfelst du weiter.
    }
    .title = Die Sieben
end = Wer seine letzte Zahl streicht, verliert sofort, auch wenn sie ihm weitergegeben wurde. Alle anderen gewinnen.
example-1 = Anna streicht die 9. Dann kostet eine Sieben sie die 2, 3 und 4. Ihre nächste Summe, die 3, ist schon weg: Beat muss sie streichen und ist am Zug.
tip = Fangt reihum an, denn wer beginnt, verliert am häufigsten.
    .more = Je später du an die Reihe kommst, desto sicherer bist du.
    .unit = Niederlagen in 100 Partien zu viert
param-seven_ends_turn = Die Sieben beendet den Zug

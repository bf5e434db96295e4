title = Kleeblatt
reminder =
    Summe 3 bis 6: zwei Marken für dich. 2 oder 12: je eine für die anderen.
    Ist nur noch eine im Topf, gewinnt, wer die meisten hat.
goal = Hol dir mehr Marken aus dem Topf als deine beiden Mitspieler.
setup = Legt 11 Marken in den Topf.
turn =
    Wirf in deinem Zug beide Würfel einmal. Mit einer Summe von 3 bis 6 nimmst du zwei Marken aus dem Topf. Mit 2 oder
    12 nehmen die beiden anderen je eine. Bei 7 bis 11 geschieht nichts.
end =
    Liegt nur noch eine Marke im Topf, zählt jeder seine Marken. Führen zwei gleichauf, würfeln sie um die letzte Marke,
    bis einer die höhere Summe hat. Wer die meisten Marken hat, gewinnt. Wer die wenigsten hat, verliert; das können
    auch zwei sein.
example-1 = Beats Sechserpasch beschenkt nur die anderen. Am Ende hat Anna die meisten Marken und Beat die wenigsten.

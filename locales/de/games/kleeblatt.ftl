title = Kleeblatt
reminder =
    Summe 3 bis 6: zwei Marken für dich. 2 oder 12: je eine für die anderen.
    Ist nur noch eine im Topf, gewinnt, wer die meisten hat.
goal = Hol dir mehr Marken aus dem Topf als deine beiden Mitspieler.
setup = Legt 11 Marken in den Topf.
turn =
    Wirf in deinem Zug beide Würfel einmal. Die Summe entscheidet:
    - 3 bis 6: Nimm zwei Marken aus dem Topf.
    - 2 oder 12: Die beiden anderen nehmen je eine.
    - 7 bis 11: Nichts geschieht.
end =
    Liegt nur noch eine Marke im Topf, zählt jeder seine Marken. Führen zwei gleichauf, würfeln sie um die letzte Marke,
    bis einer die höhere Summe hat. Wer die meisten Marken hat, gewinnt. Wer die wenigsten hat, verliert; das können
    auch zwei sein.
example-1 = Beats Sechserpasch beschenkt nur die anderen. Am Ende hat Anna die meisten Marken und Beat die wenigsten.
example-3 = Beats Sechserpasch beschenkt nur die anderen. Am Ende hat Anna die meisten Marken und Beat die wenigsten.
tip = Fangt reihum an, denn wer beginnt, gewinnt am häufigsten.
    .unit = Siege in 100 Partien

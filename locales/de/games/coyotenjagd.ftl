title = Coyotenjagd
reminder =
    Der Coyote würfelt zweimal, dann Meute und Coyote im Wechsel.
    Wer vor Meile { $miles } eingeholt wird, zahlt die fehlenden Meilen.
goal = Entkomme als Coyote der Meute und sichere dir deinen Anteil an der Beute.
setup = Alle erhalten { $miles } Marken. Reihum ist jeder einmal der Coyote; sein linker Nachbar würfelt für die Meute.
turn =
    Jedes Auge ist eine Meile. Als Coyote hast du zwei Würfe Vorsprung. Dann würfeln die Meute und du abwechselnd je
    einmal, die Meute zuerst.

    Schaffst du { $miles } Meilen, bist du entkommen. Zieht die Meute vorher gleich oder an dir vorbei, bist du gefangen
    und zahlst für jede Meile, die dir noch fehlt, eine Marke in den Topf.
end =
    Waren alle einmal Coyote, gewinnen die Entkommenen und teilen sich den Topf; ein Rest bleibt liegen. Ist niemand
    entkommen, gewinnt niemand, und alle erhalten ihre Marken zurück.
row-fled = Coyote
row-chased = Meute
row-paid = Bezahlt
say-escaped = { $player } schafft { $n } Meilen und entkommt.
say-caught = Die Meute holt { $player } bei Meile { $n } ein.
example-1 = Anna flieht mit 4 und 3, die Meute folgt mit 5. Anna schafft nur 2 weitere Meilen und wird bei Meile 9 eingeholt. Sie zahlt 26 Marken.
play-note = { "" }

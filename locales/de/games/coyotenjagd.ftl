title = Coyotenjagd
reminder =
    Der Coyote würfelt zweimal, dann Meute und Coyote im Wechsel.
    Wer Meile { $miles } erreicht, gewinnt; wer eingeholt wird, zahlt den Rest.
goal = Jagd im Wilden Westen: Entkomme als Coyote der Meute und sichere dir deinen Anteil an der Beute.
setup =
    Jeder bekommt { $miles } Marken. Reihum ist jeder einmal der Coyote; sein linker Nachbar würfelt für die Meute.
    Beide stellen eine Figur auf die 0.
turn =
    Für jedes Auge zieht die Figur eine Meile vor. Als Coyote hast du zwei Würfe Vorsprung. Dann würfeln die Meute und
    du abwechselnd je einmal, die Meute zuerst.

    Schaffst du { $miles } Meilen, bist du entkommen. Holt die Meute dich vorher ein, bist du gefangen
    und zahlst für jede Meile, die dir noch fehlt, eine Marke in den Topf.
end =
    Waren alle einmal Coyote, gewinnen die Entkommenen und teilen sich den Topf; ein Rest bleibt liegen. Ist niemand
    entkommen, gewinnt niemand, und alle bekommen ihre Marken zurück.
say-escaped = { $player } schafft { $n } Meilen und entkommt.
say-caught = Die Meute holt { $player } bei Meile { $n } ein.
example-1 = Anna flieht mit 4 und 3, die Meute folgt mit 5. Anna schafft nur 2 weitere Meilen und wird bei Meile 9 eingeholt. Sie zahlt 26 Marken.
tip = Erst ab { $enough } Meilen Vorsprung entkommt der Coyote meistens.
    .more = Doch selbst nach zwei Sechsen wird er in { $caught } von 100 Jagden gefangen.
    .unit = So viele von 100 entkommen, je Vorsprung

# For a game that is `like` this one, and has a table in place of the track.
row-fled = Coyote
row-chased = Meute
row-paid = Bezahlt
param-miles = Meilen bis ins Ziel

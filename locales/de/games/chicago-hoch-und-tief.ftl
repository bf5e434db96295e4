title = Chicago Hoch und Tief
reminder =
    Bis zu drei Würfe. Hoch: 1 zählt 100, 6 zählt 60. Tief: wenige Augen.
    Wer von { $rounds } Runden die meisten holt, gewinnt.
goal =
    So würfelte man angeblich in den Saloons des Wilden Westens. Gewinne die meisten Runden, mal mit hohen, mal mit
    tiefen Würfen.
turn =
    Jeder würfelt bis zu dreimal und darf vor jedem neuen Wurf beliebige Würfel liegen lassen. Fallen zwei Sechsen im
    selben Wurf und würfelst du weiter, darfst du eine zur 1 drehen; die andere wirfst du neu.

    Wer beginnt, sagt nach seinem ersten Wurf für alle "hoch" oder "tief" an. Bei "hoch" ist die höchste Summe die
    beste: Die 1 zählt 100, die 6 zählt 60, sonst zählen die Augen. Bei "tief" zählen nur die Augen, und die niedrigste
    Summe ist die beste.

    Der Beste bekommt einen Strich und beginnt die nächste Runde. Bei Gleichstand liegt vorn, wer früher gewürfelt hat.
end = Nach { $rounds } Runden gewinnt, wer die meisten Striche hat; bei Gleichstand teilt ihr den Sieg.
example-1 = Anna sagt "tief" an und legt 6 vor. Beat dreht eine Sechs zur 1, kommt auf 5 und holt den Strich.
choice-high = { $player } sagt { $value ->
    [true] hoch
   *[false] tief
} an.
choice-flip = { $player } { $value ->
    [true] dreht eine 6 zur 1.
   *[false] dreht keine 6 um.
}
say-result = { $player } hat { $n }.
name-flip = Eine 6 umdrehen
name-high = Hoch ansagen
name-opening = Erster Wurf
legend-call = Hoch oder tief einkreisen
play-note = { "" }
tip = Lass bei "tief" 1 und 2 liegen, nach dem zweiten Wurf auch die 3.
    .more = So kommst du im Mittel auf nur { $least } Augen.
    .unit = Diese Würfel bleiben liegen

title = Up and down
reminder =
    Leg je ein Holz auf die gewürfelte Karte. Hast du keines mehr, räumst du
    sie stattdessen ab. Wer die meisten Hölzer einsammelt, gewinnt.
goal = Werde erst deine Hölzer los und sammle dann die meisten ein.
setup = Legt acht Karten offen aus: 7, 8, 9, 10, Bube (11), Dame (12), König (13) und Ass. Jeder bekommt { $matches } Streichhölzer.
turn =
    Wirf drei Würfel. Du triffst die Karte, die ihrer Summe entspricht; mit mindestens zwei gleichen Würfeln triffst du
    das Ass. Passt beides, wählst du eine der zwei Karten. Passt nichts, ist der Nächste am Zug.

    Auf die getroffene Karte legst du ein Holz. Hast du alle abgelegt, sammelst du vom nächsten Zug an: Du nimmst alle
    Hölzer von der Karte, die du triffst.
end = Räumt jemand die letzten Hölzer von den Karten, gewinnt, wer die meisten eingesammelt hat. Hölzer, die du nie abgelegt hast, zählen nicht; bei Gleichstand teilt ihr den Sieg.
example-1 = Anna legt ihr letztes Holz auf die 9. Beat wählt statt der 9 das Ass. Anna trifft wieder die 9 und sammelt 4 Hölzer ein.
label-jack = Bube
label-queen = Dame
label-king = König
label-ace = Ass
choice-card = { $player } trifft { $value ->
    [11] den Buben
    [12] die Dame
    [13] den König
    [14] das Ass
   *[other] die { $value }
}.
play-pay-pot = { $from } legt ein Holz darauf.
play-take-pot = { $to } sammelt { $amount } ein.
name-card = Karte
tip = Das Ass passt mehr als dreimal so oft wie jede andere Karte.
    .more = Hölzer, die dort liegen, sind für Sammler also leichte Beute.
    .unit = So viele von 100 Würfen passen

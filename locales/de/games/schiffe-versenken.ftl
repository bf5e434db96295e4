title = Schiffe versenken
reminder =
    Nenne ein Feld: Wasser, Treffer oder versenkt? Wer trifft, schießt weiter.
    Wer zuerst die ganze Flotte des Gegners versenkt, gewinnt.
goal = Versenke als Erster alle Schiffe deines Gegners.
setup =
    Zeichne verdeckt deine Flotte ins linke Meer: { $fives } Fünfer, { $fours } Vierer, { $threes } Dreier und { $twos }
    Zweier. Ein Fünfer ist fünf Felder lang.

    Schiffe liegen waagrecht oder senkrecht, auch am Rand. Sie berühren sich nicht einmal über Eck. Lost aus, wer
    beginnt.
turn =
    Nenne ein Feld, etwa C2. Der Gegner sagt "Wasser" oder "Treffer" und kreuzt Treffer an. Ist das ganze Schiff
    getroffen, sagt er "versenkt" und streicht es unter seinem Meer.

    Notiere im rechten Meer Wasser als Punkt und Treffer als Kreuz. Versenkte Schiffe malst du aus und streichst sie
    darunter.

    Wer trifft, schießt weiter. Bei Wasser ist der Gegner dran.
end = Wer alle Schiffe versenkt, gewinnt.
variant-gross =
    .title = Große Flotte
variant-klein = Nur ein Fünfer, ein Vierer, zwei Dreier und ein Zweier.
    .title = Kleine Flotte
    .setup = { setup }
example-1 = Anna trifft auf C2 und verfehlt auf D2. Später versenkt sie das Schiff mit C3 und C4.
legend-ship = Dein Meer
legend-sight = Meer des Gegners
legend-miss = Wasser
legend-hit = Treffer
legend-sunk = Versenkt
choice-bow = { $player } beginnt ein Schiff auf Feld { $value }.
choice-heading = { $value ->
    [1] Es liegt waagrecht.
   *[other] Es liegt senkrecht.
}
choice-shot = { "" }
play-strike = { "" }
say-shot = { $player } schießt auf { $column ->
    [1] A
    [2] B
    [3] C
    [4] D
    [5] E
    [6] F
    [7] G
    [8] H
    [9] I
   *[10] J
}{ $row }.
play-reveal = { $value ->
    [hit] Treffer!
    [sunk] Versenkt!
   *[miss] Wasser.
}
tip = Suche im Schachbrettmuster: Diese { $squares } Felder treffen jedes Schiff.
    .more = Beginne in der Mitte: Über E5 kann das längste Schiff auf { $middle } Arten liegen, über A1 auf { $corner }.
    .unit = Lagen des längsten Schiffs, je Feld
param-fives = Schiffe mit fünf Feldern
param-fours = Schiffe mit vier Feldern
param-threes = Schiffe mit drei Feldern
param-twos = Schiffe mit zwei Feldern

title = Krieg
reminder =
    Ziehe einen Schritt schräg. Umzingelst du einen Stein, schlägst du ihn.
    Wer mehr Steine behält, gewinnt; wer festsitzt, verliert.
goal = Umzingle Steine des Gegners und behalte selbst mehr als er.
setup = Stelle deine 12 Steine auf die dunklen Felder der drei Reihen vor dir. Die hellen Steine beginnen.
turn = Ziehe einen Stein schräg auf ein freies Nachbarfeld, vorwärts oder rückwärts. Gesprungen wird nicht.
rule-capture =
    Du schlägst einen gegnerischen Stein, wenn dein Zug ihn umzingelt: Auf all seinen dunklen Nachbarfeldern stehen dann
    deine Steine. Das sind in der Mitte vier, am Rand zwei, in der Ecke einer. Umzingelst du mehrere zugleich, wählst du
    einen. Dein eigener Zug kostet dich nie einen Stein.
    .title = Schlagen
end =
    Du verlierst, wenn du keinen Stein mehr hast oder nicht ziehen kannst. Schlagt ihr je { $patience } Züge lang
    nichts, gewinnt, wer mehr Steine hat; sonst ist es unentschieden.{ $patience ->
        [50] { "" }
       *[other] { " " }Solange noch nichts geschlagen ist, spielt ihr aber mindestens je 50 Züge.
    }
example-1 = Anna besetzt das vierte Nachbarfeld und schlägt Beats Stein.
tip = Ziehe paarweise: Zwei Steine, die sich berühren, kann niemand schlagen.
param-patience = Züge ohne Schlagen bis zum Ende

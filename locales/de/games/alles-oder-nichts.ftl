title = Alles oder nichts
reminder =
    Würfle, so oft du willst. Die 5 zählt 50, bei einer 1 verfällt der Zug.
    Wer zuerst mehr als { $target } Punkte hat, gewinnt.
goal = Hör rechtzeitig auf und sammle als Erster mehr als { $target } Punkte.
turn =
    Würfle, so oft du willst, und zähle deine Punkte zusammen: Die 5 bringt 50 Punkte, bei 2, 3, 4 und 6 zählen die
    Augen. Hörst du auf, schreibst du die Punkte auf, und sie sind dir sicher.

    Wirfst du eine 1, endet dein Zug, und alle Punkte aus diesem Zug sind weg. Ein Zug bringt höchstens { $target }
    Punkte; hast du so viele, musst du aufhören.
end = Wer insgesamt mehr als { $target } Punkte aufgeschrieben hat, gewinnt sofort.
say-nothing = { $player } verliert alle Punkte dieses Zuges.
example-1 = Anna wirft 4, 5 und 6, hört auf und schreibt 60 Punkte. Beat will nach seiner 5 mehr, wirft eine 1 und geht leer aus.
example-3 =
    Anna hört nach vier Würfen auf und schreibt 66 Punkte. Beat will nach seiner 5 mehr, wirft eine 1 und geht leer aus.
tip = Würfle weiter, bis du in deinem Zug { $stop } Punkte hast.
    .more = Von da an bringt ein weiterer Wurf im Mittel nichts mehr ein.
    .unit = Punkte im Mittel

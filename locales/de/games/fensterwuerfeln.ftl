title = Fensterwürfeln
reminder =
    Drei Würfe. Pro Wurf bringt eine Zwei 1 Punkt, zwei bringen 4,
    drei bringen 9. Wer zuerst { $target } Punkte hat, gewinnt.
goal = Sammle mit Zweien, den Gefängnisfenstern, als Erster { $target } Punkte.
turn =
    Wirf dreimal alle drei Würfel und werte jeden Wurf für sich. Nur Zweien zählen:
    - [2] bringt 1 Punkt.
    - [2][2] bringt 4 Punkte.
    - [2][2][2] bringt 9 Punkte.

    Streiche für jeden Punkt einen Kreis auf dem Blatt.
end = Wer { $target } Punkte oder mehr hat, gewinnt sofort.
example-1 = Anna wirft erst ein Fenster, dann keines, dann zwei: zusammen 5 Punkte. Beat gelingen gleich drei auf einmal, das sind 9.
play-strokes =
    { $points ->
        [1] Ein Punkt
       *[other] { $points } Punkte
    } für { $side }.
tip = Drei Fenster auf einmal seht ihr zu viert etwa in jeder zweiten Partie.
    .more = Dabei fallen sie nur in einem von { $one_in } Würfen.

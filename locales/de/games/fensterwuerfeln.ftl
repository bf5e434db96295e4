title = Fensterwürfeln
reminder =
    Drei Würfe. Pro Wurf bringt eine Zwei 1 Punkt, zwei bringen 4,
    drei bringen 9. Wer zuerst { $target } Punkte hat, gewinnt.
goal = Sammle mit Zweien, den Gefängnisfenstern, als Erster { $target } Punkte.
turn =
    Wirf dreimal alle drei Würfel und werte jeden Wurf für sich. Eine einzelne Zwei bringt 1 Punkt. Zwei Zweien im
    selben Wurf bringen 4 Punkte, drei bringen 9. Andere Zahlen zählen nicht. Streiche für jeden Punkt einen Kreis auf
    dem Blatt.
end = Wer { $target } Punkte oder mehr hat, gewinnt sofort.
example-1 = Anna wirft erst ein Fenster, dann keines, dann zwei: zusammen 5 Punkte. Beat gelingen gleich drei auf einmal, das sind 9.
play-strokes =
    { $points ->
        [1] Ein Punkt
       *[other] { $points } Punkte
    } für { $side }.

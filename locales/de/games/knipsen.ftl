title = Knipsen
reminder =
    Auf die Kante drücken, bis der Würfel springt. Augen notieren.
    { $race ->
        [true] Wer zuerst { $target } Punkte hat, gewinnt.
       *[false] Die höchste Summe gewinnt.
    }
goal = Knipse die meisten Punkte.
turn =
    Hier wird nicht geworfen. Leg den Würfel auf den Tisch und drück mit dem Zeigefinger auf eine obere Kante, bis er
    wegspringt. Schreib die Augen auf, die dann oben liegen, und gib den Würfel weiter.
end = Nach { $rounds } Runden gewinnt die höchste Summe. Bei Gleichstand teilt ihr den Sieg.
variant-runden =
    .title = Nach Runden
variant-ziel = Ihr zählt keine Runden. Wer { $target } Punkte oder mehr hat, gewinnt sofort.
    .title = Bis zum Ziel
    .goal = Knipse als Erster { $target } Punkte.
    .end = Zähle deine Augen laufend zusammen. Wer { $target } Punkte oder mehr hat, gewinnt sofort.
example-1 = Anna knipst 3 und 5, Beat 6 und 1. Nach zwei Runden führt Anna mit 8 zu 7.
play-throw = { $player } knipst { $dice }.

title = Knipsen
reminder =
    Drück auf die Kante, bis der Würfel springt, und notiere die Augen.
    { $race ->
        [true] Wer zuerst { $target } Punkte hat, gewinnt.
       *[false] Die meisten Punkte gewinnen.
    }
goal = Knipse die meisten Punkte.
turn =
    Hier wird nicht geworfen. Leg den Würfel auf den Tisch und drück mit dem Zeigefinger auf eine obere Kante, bis er
    wegspringt. Rutscht er nur, knipst du noch einmal. Schreib die Augen, die dann oben liegen, als Punkte auf und gib
    den Würfel weiter.
end = Nach { $rounds } Runden gewinnt, wer die meisten Punkte hat. Bei Gleichstand teilt ihr den Sieg.
variant-runden =
    .title = Nach Runden
variant-ziel = Ihr zählt keine Runden. Wer { $target } Punkte oder mehr hat, gewinnt sofort.
    .title = Bis zum Ziel
    .goal = Knipse als Erster { $target } Punkte.
    .end = Zähle deine Punkte laufend zusammen. Wer { $target } Punkte oder mehr hat, gewinnt sofort.
example-1 = Anna knipst 3 und 5, Beat 6 und 1. Nach zwei Runden führt Anna mit 8 zu 7.
play-throw = { $player } knipst { $dice }.
tip = Spielt lieber nach Runden: Geht es bis zum Ziel, ist der Erste im Vorteil.
    .more = Zu zweit gewinnt er dann { $first } von 100 Partien.
param-target = Ziel beim Wettlauf

title = Verfolgungsjagd
reminder =
    Mit einer 6 geht es los, im Uhrzeigersinn am Rand des Sterns entlang.
    Wer die Strecke zuerst schafft und wieder am Start ist, gewinnt.
goal = { $laps ->
    [one] Laufe als Erster einmal um den Stern.
   *[other] Laufe als Erster { $laps }-mal um den Stern.
}
setup =
    Stelle deine Figur auf den äußersten Punkt einer Spitze. Verteilt euch gleichmäßig; ab sieben Personen teilt ihr
    euch Spitzen.
turn =
    Würfle einmal. Loslaufen darfst du erst mit einer 6: Dann würfelst du gleich noch einmal. Von diesem Wurf an rückst
    du jedes Mal um die Augen vor, im Uhrzeigersinn am Rand des Sterns entlang. Auf einem Punkt haben mehrere Figuren
    Platz; geschlagen wird nicht.
end =
    Wer als Erster die ganze Strecke geschafft hat und wieder seinen Startpunkt erreicht, gewinnt. Der Wurf darf auch
    höher sein als nötig.
example-1 = Anna würfelt eine 6 und darf los. Mit der folgenden 5 biegt sie um die erste Ecke.
say-moves = { $player } steht bei Schritt { $gone }.
tip = Wer die erste 6 würfelt, gewinnt zu zweit { $first } von 100 Rennen.
param-laps = Runden um den Stern

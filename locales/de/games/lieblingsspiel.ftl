title = Lieblingsspiel
reminder =
    Mit einer 6 einsetzen oder ziehen, dann noch einmal würfeln. Zwei Figuren
    einer Farbe sperren ein Feld. Wer zuerst alle im Ziel hat, gewinnt.
goal = Führe deine vier Figuren einmal um die Bahn und auf deine Zielfelder.
setup =
    Eine Figur steht auf deinem Startfeld mit dem Pfeil, drei warten in deinem Hof. Zu zweit sitzt ihr euch gegenüber.
turn =
    Würfle und rücke eine Figur um die Augen vor. Mit einer 6 darfst du stattdessen eine Figur aus dem Hof auf dein
    Startfeld setzen; nach jeder 6 würfelst du noch einmal. Ein Wurf verfällt nur, wenn keine Figur ziehen kann.
rule-capture =
    Landest du bei einer fremden Figur, muss sie zurück in ihren Hof. Auf einem Feld mit Schild bleiben beide stehen.
    .title = Schlagen
rule-blockade =
    Zwei Figuren derselben Farbe auf einem Feld sperren es: Niemand darf dort landen oder vorbeiziehen, auch du nicht.
    .title = Blockade
end =
    Auf jedes Zielfeld passt eine Figur. Du musst ein freies Zielfeld mit genau passendem Wurf erreichen und darfst
    dabei eigene Figuren überholen. Wer zuerst alle vier besetzt, gewinnt.
example-1 = Anna bildet mit einer 3 eine Blockade. Beats Figur dahinter kommt nicht vorbei.
example-2 = Anna setzt mit einer 6 ein und schlägt mit der folgenden 3.
example-7 = Anna bildet eine Blockade. Beats hintere Figur kommt nicht vorbei, aber seine vordere schlägt.
choice-from = { "" }
say-enters = { $player } setzt eine Figur ein.
say-moves = { $player } rückt um { $n } vor.
say-captures = { $player } schlägt eine Figur von { $victim }.
tip = Halte mindestens sieben Felder Vorsprung vor einem Verfolger.
    .more = Er schlägt dich dann nur in { $far } statt in { $near } von 100 Zügen.
    .unit = Geschlagen in 100 Zügen, je nach Abstand

title = Lustiges Leiterspiel
reminder =
    Würfle und rücke vor. Leitern führen hinauf und hinunter.
    Wer zuerst genau auf 100 landet, gewinnt.
goal = Erreiche als Erster Feld 100.
setup = Alle stellen ihre Figur auf den Start vor Feld 1.
turn =
    Würfle einmal und rücke um die Augen vor. Auf einem Feld haben beliebig viele Figuren Platz; geschlagen wird
    nicht.
rule-ladder =
    Landest du an einem Ende einer Leiter, kletterst du sofort zum anderen: von unten hinauf, von oben hinunter. Dort
    bleibst du stehen.
    .title = Leitern
rule-pause = Landest du auf Feld 3 mit den zwei Balken, setzt du zweimal aus.
    .title = Pause
end =
    Du gewinnst, wenn du genau auf Feld 100 landest. Würfelst du zu hoch, ziehst du bis dorthin und um die übrigen Augen
    wieder zurück.
example-1 = Anna klettert mit einer 3 von 36 auf 55. Beat landet auf 68 und muss hinunter auf 47.
say-moves = { $player } zieht auf Feld { $to }.
say-climbs = { $player } klettert auf Feld { $to }.
say-waits = { $player } setzt aus.
tip = Auf Feld 99 bist du dem Sieg nicht näher als auf Feld 95.
    .more = Von 95 bis 99 passt immer genau eine Zahl, und auf die wartest du im Mittel { $throws } Würfe.

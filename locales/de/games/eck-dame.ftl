title = Eck-Dame
reminder =
    Ziehe vorwärts oder seitwärts, oder springe über gegnerische Steine.
    Wer zuerst die Ecke gegenüber füllt, gewinnt.
goal = Besetze als Erster die Ecke des Gegners.
setup =
    Dreht das Brett so, dass vor jedem eine dunkle Ecke liegt. Stelle dort deine 9 Steine auf die dunklen Felder, in
    Reihen zu 1, 3 und 5. Die hellen Steine beginnen.
turn =
    Ziehe einen Stein auf ein freies dunkles Nachbarfeld: vorwärts oder seitwärts, nie zurück. Oder springe in diesen
    Richtungen über einen benachbarten gegnerischen Stein auf das freie Feld dahinter und von dort weiter, so oft du
    magst. Eigene Steine überspringst du nie, und geschlagen wird nicht. Nur wer nicht ziehen kann, setzt aus.
end =
    Du gewinnst, wenn nach deinem Zug alle Startfelder des Gegners besetzt sind, mehr als die Hälfte davon von dir. Ist
    die Partie nach je { $limit } Zügen noch offen, gewinnt, wer mehr Steine in der gegnerischen Ecke hat; bei
    Gleichstand teilt ihr den Sieg.
example-1 = Anna springt vorwärts und dann seitwärts. Beat geht einen Schritt zur Seite.

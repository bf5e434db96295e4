title = Krieg
reminder =
    Einen Schritt schräg, ohne zu springen.
    Wer ganz von Gegnern umstellt ist, muss vom Brett.
goal = Umzingle einzelne Steine des Gegners, und behalte selbst mehr auf dem Brett.
setup = Stelle deine 12 Steine auf die dunklen Felder der drei Reihen vor dir. Die hellen Steine beginnen.
turn = Ziehe einen Stein schräg auf ein freies Nachbarfeld, vorwärts oder rückwärts. Gesprungen wird nicht.
rule-capture =
    Besetzt dein Zug das letzte dunkle Nachbarfeld eines gegnerischen Steins und stehen auch auf allen anderen deine
    Steine, schlägst du ihn. In der Mitte brauchst du dazu vier Steine, am Rand zwei, in der Ecke einen. Umzingelst du
    mehrere zugleich, wählst du einen.
    .title = Schlagen
end =
    Du verlierst, wenn du keinen Stein mehr hast oder nicht ziehen kannst. Schlagt ihr je { $patience } Züge lang
    nichts, gewinnt, wer mehr Steine hat; bei gleich vielen ist die Partie unentschieden.
example-1 = Anna besetzt das vierte Nachbarfeld und schlägt Beats Stein.

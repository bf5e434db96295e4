title = Räuber und Gendarm
reminder =
    Schräg ziehen oder über gegnerische Steine springen.
    Wer zuerst das Lager gegenüber füllt, gewinnt.
goal = Besetze als Erster das Lager des Gegners.
setup =
    Dein Lager sind die dunklen Felder der drei Reihen vor dir. Stelle deine 12 Steine darauf. Die hellen Steine beginnen.
turn =
    Ziehe einen Stein schräg auf ein freies Nachbarfeld, vorwärts oder rückwärts. Oder springe über einen benachbarten
    gegnerischen Stein auf das freie Feld dahinter und von dort weiter, so oft du magst, auch im Zickzack. Eigene
    Steine überspringst du nie, und geschlagen wird nicht.
end =
    Du gewinnst, wenn nach deinem Zug das gegnerische Lager voll ist und mehr als die Hälfte der Steine darin dir
    gehört. Du gewinnst auch, wenn der Gegner nicht ziehen kann. Ist die Partie nach je { $limit } Zügen noch offen,
    gewinnt, wer mehr Steine im gegnerischen Lager hat; bei Gleichstand teilt ihr den Sieg.
example-1 = Anna springt im Zickzack über zwei Steine, die stehen bleiben. Beat geht einen Schritt.
tip = Rücke geschlossen vor: Jede Lücke hilft dem Gegner beim Springen.
param-limit = Höchstzahl der Züge pro Person

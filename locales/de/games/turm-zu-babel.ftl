title = Der Turm zu Babel
reminder =
    Der höchste Wurf baut zuerst; ein Einsturz kostet einen Würfel.
    Jeder Würfel zählt sein Stockwerk. Die meisten Punkte gewinnen.
goal = Bring deine Würfel im gemeinsamen Turm möglichst weit nach oben.
setup = Jeder nimmt { $share } Würfel einer Farbe. Wer beginnt, legt den leeren Beutel vor sich.
turn =
    In jeder Runde wirft jeder einen seiner Würfel, die noch nicht im Turm stehen. Wer am höchsten geworfen hat, setzt
    seinen Würfel zuerst auf den Turm, dann folgt der Zweithöchste und so weiter. Die geworfene Zahl bleibt oben. Bei
    gleichen Zahlen geht es im Uhrzeigersinn, und wer den Beutel hat, kommt zuerst. Nach der Runde bekommt der Besitzer
    des obersten Würfels den Beutel.
rule-collapse =
    Fällt auch nur ein Würfel herunter, ist der Turm eingestürzt. Wer zuletzt gebaut hat, steckt einen eigenen Würfel
    für den Rest der Partie in den Beutel. Mit allen übrigen beginnt ihr einen neuen Turm. Das gilt auch, wenn der
    fertige Turm einstürzt, während ihr die Punkte zählt.
    .title = Einsturz
end =
    Stehen alle übrigen Würfel im Turm, bringt jeder Würfel so viele Punkte wie sein Stockwerk: der unterste einen, der
    nächste zwei und so weiter. Wer die meisten Punkte hat, gewinnt; bei Gleichstand teilt ihr den Sieg.
example-1 = Nach einigen Einstürzen hat jeder noch zwei Würfel. Beat wirft zweimal niedriger und baut deshalb später: Die Stockwerke 2 und 4 bringen ihm 6 Punkte.
row-floors = Stockwerke
item-tower-die = { $count } Würfel einer Farbe (am besten unebene)
attempt-stack = { $success ->
    [true] { $player } baut, und der Turm hält.
   *[false] { $player } baut, und der Turm stürzt ein.
}

title = Der Turm zu Babel
reminder =
    Der höchste Wurf baut zuerst. Einsturz kostet
    einen Würfel. Jeder Würfel zählt sein Stockwerk.
goal = Bring deine Würfel im gemeinsamen Turm möglichst weit nach oben.
setup = Jeder nimmt { $share } Würfel einer Farbe. Wer beginnt, bekommt den Beutel.
turn =
    In jeder Runde werfen alle einen ihrer freien Würfel. Der höchste Wurf kommt zuerst auf den Turm, dann der zweithöchste und
    so weiter, stets mit der geworfenen Zahl nach oben. Bei gleichen Würfen geht es vom Beutel aus im Uhrzeigersinn.
    Nach der Runde bekommt den Beutel, wessen Würfel zuoberst liegt.
rule-collapse =
    Fällt auch nur ein Würfel, muss, wer zuletzt gebaut hat, einen eigenen in den Beutel stecken. Mit allen übrigen Würfeln
    beginnt ihr einen neuen Turm. Das gilt auch beim Zählen.
    .title = Einsturz
end =
    Stehen alle übrigen Würfel im Turm, bringt jeder Würfel so viele Punkte wie sein Stockwerk, von unten gezählt.
    Die höchste Summe gewinnt; bei Gleichstand teilt ihr den Sieg.
example-1 = Nach einigen Einstürzen hat jeder noch zwei Würfel. Beat wirft zweimal niedriger und baut deshalb später: Die Stockwerke 2 und 4 bringen ihm 6 Punkte.
row-floors = Stockwerke
item-tower-die = { $count } Würfel einer Farbe (am besten unebene)
attempt-stack = { $success ->
    [true] { $player } baut, und der Turm hält.
   *[false] { $player } baut, und der Turm stürzt ein.
}

title = Der Turm zu Babel
reminder =
    Der höchste Wurf baut zuerst; ein Einsturz kostet einen Würfel.
    Jeder Würfel zählt sein Stockwerk. Die meisten Punkte gewinnen.
goal =
    Ein ungeschickter Zauberer hat diesen Turm erdacht. Bring deine Würfel im gemeinsamen Turm möglichst weit nach oben.
setup = Jeder nimmt { $share } Würfel einer Farbe. Wer beginnt, legt den leeren Beutel vor sich.
turn =
    In jeder Runde wirft jeder einen seiner noch nicht verbauten Würfel. Der höchste kommt zuerst auf den Turm, dann der
    zweithöchste und so weiter, stets mit der geworfenen Zahl nach oben. Bei gleichen Zahlen baut ihr reihum; wer den
    Beutel hat, zuerst. Danach bekommt der Besitzer des obersten Würfels den Beutel.
rule-collapse =
    Fällt auch nur ein Würfel, muss der Spieler, der zuletzt gebaut hat, einen eigenen in den Beutel stecken. Mit allen
    übrigen beginnt ihr einen neuen Turm. Das gilt auch, wenn der Turm erst beim Punktezählen einstürzt.
    .title = Einsturz
end =
    Stehen alle übrigen Würfel im Turm, bringt der unterste einen Punkt, der nächste zwei und so weiter. Wer die meisten
    Punkte hat, gewinnt; bei Gleichstand teilt ihr den Sieg.
example-1 = Jeder hat noch zwei Würfel. Beat wirft niedriger und baut später: Die Stockwerke 2 und 4 bringen ihm 6 Punkte.
row-floors = Stockwerke
item-tower-die = { $count } Würfel einer Farbe (am besten unebene)
attempt-stack = { $success ->
    [true] { $player } baut, und der Turm hält.
   *[false] { $player } baut, und der Turm stürzt ein.
}
tip = Bau vorsichtig: Zu zweit verliert immer, wer am Ende weniger Würfel hat.
param-share = Würfel pro Person

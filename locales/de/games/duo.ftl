title = Duo
reminder =
    Zwei Würfel zählen plus, die beiden grauen minus.
    Die meisten Punkte gewinnen.
goal = Würfle mit den gewöhnlichen Würfeln hoch und mit den grauen niedrig.
setup = Zwei der vier Würfel müssen anders aussehen: Das sind die grauen. Notfalls färbt ihr sie mit Bleistift.
turn =
    Wirf alle vier Würfel einmal. Die beiden gewöhnlichen zählen plus, die beiden grauen minus. Schreib das Ergebnis als
    Punkte auf, auch wenn es unter null liegt.
end = Nach { $rounds } Runden gewinnt, wer die meisten Punkte hat. Bei Gleichstand teilt ihr den Sieg.
example-1 = Anna bleiben 6 Punkte. Beats graue Würfel zeigen mehr als seine gewöhnlichen: Er rutscht ins Minus.
tip = Tröste dich: Fast jeder Zweite beendet die Partie im Minus.
    .more = Der Traumwurf mit 10 Punkten gelingt im Mittel nur einmal in { $one_in } Würfen.

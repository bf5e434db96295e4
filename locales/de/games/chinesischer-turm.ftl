title = Der chinesische Turm
reminder =
    Der Kaiser wettet Würfel, die anderen bauen.
    Wer als Einziger noch Würfel hat, gewinnt.
goal = Behalte als Einziger Würfel deiner Farbe.
setup = Jeder nimmt { $share } Würfel einer Farbe. Wer beginnt, ist Kaiser und bekommt den Beutel.
turn =
    Als Kaiser setzt du beliebig viele deiner Würfel, mindestens einen, und wirfst sie mit allen, die in der Mitte liegen. Die anderen bauen
    reihum einen Turm, jeder einen Würfel pro Zug: einen geworfenen, so wie er liegt, oder einen eigenen, beliebig gedreht. Hinein gehören
    alle geworfenen Würfel und von jedem so viele eigene, wie du gesetzt hast, soweit er sie hat.
rule-bet =
    Steht der Turm, bis ihr auf zehn gezählt habt, bleibt dein Einsatz in der Mitte. Die anderen nehmen ihre Würfel zurück, dazu einen ihrer Farbe aus der
    Mitte, falls dort einer liegt. Fällt er, bekommst du den Einsatz zurück; wer schon eigene Würfel verbaut hat, lässt einen davon in der Mitte.
    Kaiser wird dann der Nächste, der noch Würfel hat.
    .title = Die Wette
end = Hat nur noch einer Würfel, gewinnt er. Sonst gewinnt nach { $hands } Runden, wer die meisten hat; bei Gleichstand teilt ihr den Sieg.
example-1 = Kaiserin Anna setzt 2 Würfel; der Turm braucht also 6. Beim fünften stürzt er ein: Beat und Chiara verlieren je einen Würfel.
item-tower-die = { $count } Würfel einer Farbe (am besten unebene)
choice-wager = { $player } ist Kaiser und setzt { $value }.
choice-own = { $value ->
    [true] { $player } nimmt einen eigenen Würfel.
   *[false] { $player } nimmt einen geworfenen Würfel.
}
attempt-stack = { $success ->
    [true] { $player } baut, und der Turm hält.
   *[false] { $player } baut, und der Turm stürzt ein.
}
say-height = Der Turm braucht { $n } Würfel.
say-owned = { $who } hat noch { $n }.
name-own = Eigenen Würfel nehmen
name-wager = Einsatz des Kaisers

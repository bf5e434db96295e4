title = Der chinesische Turm
reminder =
    Der Kaiser setzt Würfel darauf, dass der Turm der anderen einstürzt.
    Wer als Einziger noch Würfel hat, gewinnt.
goal = Der Turm des Zauberers wackelt! Rette deine Würfel.
setup = Jeder nimmt { $share } Würfel einer Farbe. Wer beginnt, ist Kaiser.
turn =
    Als Kaiser wettest du, dass der Turm einstürzt. Setze mindestens einen Würfel und wirf den Einsatz samt allen
    Würfeln aus der Mitte. Die anderen stapeln reihum je einen Würfel: einen geworfenen, wie er liegt, oder einen
    eigenen, beliebig gedreht. Sie verbauen alle geworfenen und jeder so viele eigene, wie du gesetzt hast, soweit sein
    Vorrat reicht.
rule-bet =
    Hält der fertige Turm, während ihr bis zehn zählt, bleibt dein Einsatz in der Mitte. Die anderen nehmen ihre Würfel
    zurück, dazu einen ihrer Farbe aus der Mitte, falls dort einer liegt. Stürzt der Turm ein, bekommst du den Einsatz
    zurück, und wer schon eigene Würfel eingebaut hat, lässt einen davon in der Mitte. Kaiser wird der Nächste mit
    Würfeln.
    .title = Die Wette
end =
    Nach { $hands } Wetten folgt das Finale: Niemand gewinnt Würfel zurück. Bei einem Einsturz steckt nur, wer gerade
    gebaut hat, einen Würfel in den Beutel. Wer zuletzt noch Würfel hat, gewinnt.
example-1 = Kaiserin Anna setzt 2 Würfel; der Turm braucht also 6. Beim fünften stürzt er ein: Beat und Chiara verlieren je einen Würfel.
example-3 = Anna setzt einen Würfel. Der Turm fällt: Beat und Chiara verlieren je einen.
example-5 = Auf Annas 2 und 5 setzt Dario einen eigenen Würfel. Der Turm fällt: Nur Dario verliert einen.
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
param-hands = Wetten bis zum Finale
param-share = Würfel pro Person

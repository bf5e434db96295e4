title = Der chinesische Turm
reminder =
    Der Kaiser setzt Würfel darauf, dass der Turm der anderen einstürzt.
    Wer als Einziger noch Würfel hat, gewinnt.
goal = Behalte als Einziger Würfel deiner Farbe.
setup =
    Jeder nimmt { $share } Würfel einer Farbe. Wer beginnt, ist Kaiser. Der leere Beutel liegt immer vor dem Kaiser und
    zeigt, wer das Amt hat.
turn =
    Als Kaiser wettest du, dass der Turm der anderen einstürzt. Setze mindestens einen deiner Würfel und wirf deinen
    Einsatz zusammen mit allen Würfeln, die in der Mitte liegen.

    In den Turm gehören alle geworfenen Würfel. Dazu steuert jeder Mitspieler so viele eigene bei, wie du gesetzt hast,
    oder alle, die er noch hat. Die Mitspieler bauen reihum je einen Würfel ein: einen geworfenen mit der gewürfelten
    Zahl nach oben oder einen eigenen, beliebig gedreht.
rule-bet =
    Ist der Turm fertig, zählt ihr bis zehn. Steht er dann noch, bleibt dein Einsatz in der Mitte. Jeder Mitspieler
    nimmt seine Würfel zurück, dazu einen seiner Farbe aus der Mitte, falls dort einer liegt.

    Stürzt der Turm vorher ein, bekommst du deinen Einsatz zurück. Wer schon eigene Würfel eingebaut hat, lässt einen
    davon in der Mitte und nimmt die übrigen zurück.

    Danach wird der Nächste Kaiser, der noch Würfel hat.
    .title = Die Wette
end =
    Hat nur noch einer Würfel, gewinnt er. Sonst gewinnt nach { $hands } Wetten, wer die meisten Würfel hat; bei
    Gleichstand teilt ihr den Sieg.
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

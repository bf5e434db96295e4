title = Schluckhansel
reminder =
    Ist das Feld leer, leg eine Marke darauf; sonst nimm sie. Die 7 kostet
    immer eine. Wer als Letzter noch Marken hat, gewinnt.
goal = Sei der Letzte, der noch Marken hat.
setup = Legt den Plan mit dem Hansel in die Mitte. Jeder bekommt { $coins } Marken.
turn =
    Wirf zwei Würfel und such das Feld mit der Summe. Ist es leer, legst du eine Marke darauf. Liegt dort schon eine,
    nimmst du sie. Nur auf die 7 musst du immer eine Marke legen: Was der Hansel verschluckt hat, gibt er nicht mehr
    her.
end = Wer seine letzte Marke legt, scheidet aus. Wer übrig bleibt, gewinnt.
example-1 = Anna legt eine Marke auf die 9. Dann füttern beide den Hansel mit einer 7. Beat wirft die 9 und holt sich Annas Marke.
label-belly = verschluckt
play-pay-pot = { $from } legt eine Marke auf das Feld.
play-take-pot = { $to } nimmt die Marke vom Feld.
tip = Lass die anderen vor: Zu viert gewinnt am häufigsten, wer zuletzt würfelt.
    .more = Wer beginnt, findet nur leere Felder und zahlt auf jeden Fall.
    .unit = Siege in 100 Partien zu viert

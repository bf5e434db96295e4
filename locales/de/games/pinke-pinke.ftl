title = Pinke-Pinke
reminder =
    Leeres Feld: seine Zahl einzahlen. Volles Feld: nehmen.
    Die 7 kostet immer; 2 und 12 räumen alles ab.
goal = Nimm mehr Marken vom Plan, als du einzahlst.
setup = Jeder bekommt { $coins } Marken. Der Plan mit den Feldern 3 bis 11 beginnt leer.
turn =
    Wirf beide Würfel; die Summe nennt ein Feld. Ist es leer, zahlst du so viele Marken darauf, wie seine Zahl angibt, und dein Zug endet.
    Liegt dort etwas, nimmst du es und darfst weiterwürfeln. Die 7 ist die Bank: Dort zahlst du immer ein.

    Mit 2 oder 12 räumst du alle Felder samt Bank ab und musst noch einmal würfeln. Fällt gleich wieder 2 oder 12, zahlst du von der 3
    aufwärts auf jedes Feld ein, zusammen 63, und dein Zug endet. Jeder andere Wurf gilt wie sonst.
    Wer nicht voll zahlen kann, gibt seinen Rest und scheidet aus.
end = Nach { $rounds } Runden, oder sobald nur einer übrig ist, gewinnt, wer die meisten Marken hat. Bei Gleichstand teilt ihr den Sieg.
example-1 = Anna zahlt 11 auf ein leeres Feld, Beat 7 in die Bank, Anna noch einmal 5. Dann trifft Beat die Elf, nimmt die Marken und hört auf.
label-bank = Bank
play-pay-pot = { $from } legt { $amount } auf den Plan.
play-take-pot = { $to } nimmt { $amount } vom Plan.

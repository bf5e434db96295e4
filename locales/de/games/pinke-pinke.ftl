title = Pinke-Pinke
reminder =
    Auf ein leeres Feld zahlst du seine Zahl, ein volles leerst du. Die 7 kostet
    immer; 2 und 12 räumen alles ab. Die meisten Marken gewinnen.
goal = Sammle die meisten Marken.
setup = Jeder bekommt { $coins } Marken. Der Plan mit den Feldern 3 bis 11 beginnt leer.
turn =
    Wirf beide Würfel. Ist das Feld mit der Summe leer, legst du so viele Marken darauf, und dein Zug endet. Ist es
    voll, leerst du es und darfst neu würfeln. Auf die 7, die Bank, zahlst du immer.

    Mit 2 oder 12 räumst du alles ab, auch die Bank, und musst neu würfeln. Fällt gleich wieder 2 oder 12, füllst du von
    der 3 an alle Felder (63 Marken), und dein Zug endet. Wer zu wenig hat, zahlt alles und scheidet aus.
end =
    Nach { $rounds } Runden oder wenn nur einer übrig ist, gewinnt, wer die meisten Marken hat. Bei Gleichstand teilt
    ihr den Sieg.
example-1 = Anna zahlt 11 auf ein leeres Feld, Beat 7 in die Bank, Anna noch einmal 5. Dann trifft Beat die Elf, nimmt die Marken und hört auf.
label-bank = Bank
play-pay-pot = { $from } legt { $amount } auf den Plan.
play-take-pot = { $to } nimmt { $amount } vom Plan.
tip = Noch ein Wurf? Bei höchstens { $few } vollen Feldern zahlst du meist.
    .more = Ab { $many } vollen Feldern kassierst du meist. Die Bank zählt nicht mit.
    .unit = Teure Würfe von 100, nach vollen Feldern

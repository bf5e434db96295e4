title = Pinke-Pinke
reminder =
    Auf ein leeres Feld zahlst du seine Zahl, ein volles leerst du. Die 7 kostet
    immer; 2 und 12 räumen alles ab. Die meisten Marken gewinnen.
goal = Sammle die meisten Marken.
setup = Jeder bekommt { $coins } Marken. Der Plan mit den Feldern 3 bis 11 beginnt leer.
turn =
    Wirf beide Würfel; die Summe nennt ein Feld. Ist es leer oder die 7, die Bank, zahlst du seine Zahl darauf, und dein
    Zug endet. Sonst leerst du es und darfst neu würfeln.

    Mit 2 oder 12 räumst du alles ab, auch die Bank, und musst neu würfeln. Fällt gleich wieder 2 oder 12, zahlst du ab
    der 3 auf jedes Feld, zusammen 63 Marken, und dein Zug endet. Wer zu wenig hat, zahlt alles und scheidet aus.
end = Nach { $rounds } Runden, oder wenn nur einer übrig ist, gewinnt, wer die meisten Marken hat, auch zu mehreren.
example-1 = Anna zahlt 11 auf ein leeres Feld, Beat 7 in die Bank, Anna noch einmal 5. Dann trifft Beat die Elf, nimmt die Marken und hört auf.
label-bank = Bank
play-pay-pot = { $from } legt { $amount } auf den Plan.
play-take-pot = { $to } nimmt { $amount } vom Plan.
tip = Bei höchstens { $few } vollen Feldern kostet Weiterwürfeln meist Marken.
    .more = Ab { $many } vollen Feldern nimmst du meist etwas. Die Bank zählt dabei nicht mit.
    .unit = Teure Würfe von 100, nach vollen Feldern

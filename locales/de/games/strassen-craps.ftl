title = Straßen-Craps
reminder =
    7 und 11 gewinnen; 2, 3 und 12 verlieren.
    Jede andere Summe muss vor der 7 wiederkommen.
goal = Wirf gegen die ganze Runde und gewinne die meisten Marken.
setup = Jeder bekommt { $coins } Marken.
turn =
    Setze gegen jeden Mitspieler eine Marke, von links her und soweit deine Marken reichen. Jeder hält mit einer Marke dagegen.
    Wirf zwei Würfel. Mit der Summe 7 oder 11 gewinnst du sofort, mit 2, 3 oder 12 verlierst du. Jede andere Summe wird dein Punkt:
    Wirf weiter, bis er wiederkommt und du gewinnst oder bis eine 7 fällt und du verlierst.

    Gewinnst du, nimmst du alle Einsätze und darfst neu setzen oder die Würfel weitergeben. Verlierst du, nimmt jeder Gegner seine
    und deine Marke, und der Nächste wirft. Wer nichts mehr hat, scheidet aus.
end = Nach { $rounds } Runden oder wenn nur einer übrig ist, gewinnt, wer die meisten Marken hat; bei Gleichstand teilt ihr den Sieg.
example-1 = Anna gewinnt mit einer 11 von jedem eine Marke und gibt die Würfel ab. Beats Punkt ist die 5, doch die 7 fällt zuerst: Er zahlt an beide.
say-point = Der Punkt ist { $n }.
choice-shoot = { $value ->
    [true] { $player } setzt neu.
   *[false] { $player } gibt die Würfel weiter.
}
name-shoot = Neu setzen

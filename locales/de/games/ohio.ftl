title = Ohio
reminder =
    Bis zu { $throws } Würfe; gute Würfel darfst du liegen lassen.
    Fülle dann eine freie Zeile. Die meisten Punkte gewinnen.
goal = Fülle deine acht Zeilen mit möglichst vielen Punkten.
turn =
    Wirf alle sechs Würfel. Du hast bis zu { $throws } Würfe und darfst nach jedem Wurf beliebige Würfel liegen lassen
    oder wieder aufnehmen. Danach musst du eine freie Zeile füllen. Passt der Wurf nicht, trägst du dort 0 ein.
rule-rows =
    - Zeilen 1 bis 6: die Augen der Würfel, die diese Zahl zeigen.
    - Ohio (1–6): { $straight } Punkte für [1][2][3][4][5][6].
    - Chance: alle Augen.
    .title = Wertung
end = Nach acht Runden gewinnt, wer die meisten Punkte hat; bei Gleichstand teilt ihr den Sieg.
example-1 = Anna sammelt Fünfen und kommt auf 20 Punkte. Beat fehlt zum Ohio nur die 5. Sie fällt im zweiten Wurf: 40 Punkte.
example-3 = Anna sammelt Fünfen und kommt auf 20 Punkte. Beat fehlt zum Ohio nur die 5. Sie fällt im zweiten Wurf: 40 Punkte.
row-ohio = Ohio
row-chance = Chance
hint-chance = alle Augen
legend-hits = Passende Würfel
choice-row = { $value ->
    [7] { $player } wählt die Zeile Ohio.
    [8] { $player } wählt die Zeile Chance.
   *[other] { $player } wählt die Zeile { $value }.
}
tip = Verlass dich nicht auf das Ohio, auch wenn nur eine Zahl fehlt.
    .more = Fehlt sie nach dem ersten Wurf, gelingt es nur in { $five } von 100 Zügen.
    .unit = Ohios in 100 Zügen, je nach erstem Wurf
param-straight = Punkte für Ohio

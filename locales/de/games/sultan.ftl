title = Sultan
reminder =
    Mit einer 6 wirst du Sultan und wählst die Trumpfzahl. Wer keine der
    beiden wirft, zahlt dem Sultan { $stake }. Die meisten Marken gewinnen.
goal = Werde Sultan und sammle die meisten Marken.
setup =
    Jeder bekommt { $coins } Marken. Würfelt reihum, bis eine 6 fällt. Wer sie wirft, ist Sultan und wählt eine
    Trumpfzahl von 1 bis 5. Jede Runde beginnt links von diesem ersten Sultan.
turn =
    Der Sultan würfelt nicht, alle anderen einmal pro Runde. Wirfst du die Trumpfzahl, geschieht nichts. Mit einer 6
    wirst du selbst Sultan und wählst eine neue Trumpfzahl. Bei jeder anderen Zahl zahlst du dem Sultan { $stake ->
        [one] { $stake } Marke
       *[other] { $stake } Marken
    }. { $stake ->
        [one] Kannst du nicht zahlen, scheidest du aus.
       *[other] Kannst du das nicht, gibst du ihm, was du hast, und scheidest aus.
    } Nach jeder Runde notiert der Sultan seine Trumpfzahl; so zählt ihr die Runden.
end = Nach { $rounds } Runden gewinnt, wer die meisten Marken hat; bei Gleichstand teilt ihr den Sieg. Bleibt vorher nur der Sultan übrig, gewinnt er.
choice-trump = { $player } ist Sultan und wählt die Trumpfzahl { $value }.
example-1 =
    Anna wird Sultanin und wählt die 3. Beat muss zahlen, Chiara trifft die Trumpfzahl. Dann wird Beat mit einer 6
    Sultan, und Chiara zahlt an ihn.
name-trump = Trumpfzahl
row-trumps = Trumpfzahl des Sultans
play-note = { "" }
tip = Wer die erste 6 wirft, gewinnt zu viert { $first } von 100 Partien.
    .more = Jeder andere gewinnt im Mittel nur { $other }.
    .unit = Siege in 100 Partien zu viert

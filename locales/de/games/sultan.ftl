title = Sultan
reminder =
    Eine 6 macht dich zum Sultan, und du wählst den Trumpf.
    Wer weder Trumpf noch 6 wirft, zahlt dem Sultan { $stake }.
goal = Werde Sultan und sammle die meisten Marken.
setup =
    Alle erhalten { $coins } Marken. Würfelt reihum, bis eine 6 fällt. Wer sie wirft, ist Sultan und ernennt eine Zahl
    von 1 bis 5 zum Trumpf. Jede Runde beginnt links von diesem ersten Sultan.
turn =
    Der Sultan würfelt nicht, alle anderen einmal pro Runde. Wirfst du den Trumpf, geschieht nichts. Mit einer 6 wirst
    du selbst Sultan und wählst den Trumpf neu. Bei jeder anderen Zahl zahlst du dem Sultan { $stake ->
        [one] { $stake } Marke
       *[other] { $stake } Marken
    }. Kannst du das nicht, gibst du ihm deinen Rest und scheidest aus.
end = Nach { $rounds } Runden gewinnt, wer die meisten Marken hat; bei Gleichstand teilt ihr den Sieg. Bleibt vorher nur der Sultan übrig, gewinnt er.
choice-trump = { $player } ist Sultan und ernennt die { $value } zum Trumpf.
example-1 = Anna wird Sultanin und wählt die 3. Beat muss zahlen, Chiara trifft den Trumpf. Dann stürzt Beat Anna mit einer 6, und Chiara zahlt an ihn.
name-trump = Trumpf

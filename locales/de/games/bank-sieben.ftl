title = Bank sieben – Roulette
reminder =
    Setze auf Herz, Stern oder die 7; die Bank würfelt. Eine Spalte zahlt
    doppelt, die 7 dreifach. Die meisten Marken gewinnen.
goal = Gewinne die meisten Marken.
setup =
    Jeder bekommt { $coins } Marken. Der Plan hat drei Felder: die 7, die Herzspalte (2, 4, 6, 9, 11) und die
    Sternspalte (3, 5, 8, 10, 12).
turn =
    Der Startspieler hält zuerst die Bank. Die anderen setzen reihum mindestens eine Marke auf ein Feld, aber nur so
    viel, wie die Bank dort auszahlen kann.

    Die Bank wirft beide Würfel. Steht die Summe auf deinem Feld, bekommst du den Einsatz doppelt zurück, bei der 7
    dreifach. Sonst nimmt ihn die Bank. Nach { $throws } Würfen wandert die Bank nach links. Wer keine Marken mehr hat,
    scheidet aus.
end = Hatten alle die Bank oder ist nur noch einer übrig, gewinnt, wer die meisten Marken hat. Bei Gleichstand teilt ihr den Sieg.
example-1 = Die Bank wirft 9: Herz. Beat gewinnt 4 Marken, Chiara verliert ihre 2.
choice-field = { $player } setzt auf { $value ->
    [heart] die Herzspalte
    [star] die Sternspalte
   *[seven] die 7
}.
name-field = Feld
name-heart = Herz
name-star = Stern
name-seven = Sieben
tip = Setz lieber auf Herz oder Stern als auf die 7.
    .more = Auf Dauer verlierst du so nur jede sechste Marke, auf der 7 jede zweite.
    .unit = Von 100 Marken kommen zurück
param-throws = Würfe bis zum Bankwechsel

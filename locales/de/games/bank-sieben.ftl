title = Bank sieben – Roulette
reminder =
    Auf Herz, Stern oder die 7 setzen; die Bank würfelt.
    Eine Spalte zahlt das Doppelte zurück, die 7 das Dreifache.
goal = Gewinne mit Wetten auf den Wurf der Bank die meisten Marken.
setup = Jeder bekommt { $coins } Marken. Der Plan zeigt drei Felder: die 7, die Herzspalte mit 2, 4, 6, 9, 11 und die Sternspalte mit 3, 5, 8, 10, 12.
turn =
    Einer hält die Bank. Die anderen setzen reihum auf je ein Feld, mindestens eine Marke. Ein Feld nimmt nur so viel an,
    wie die Bank aus ihrem Vorrat auszahlen kann; findest du keinen Platz, setzt du aus.

    Dann wirft die Bank beide Würfel. Steht die Summe in deiner Spalte, bekommst du deinen Einsatz doppelt zurück.
    Hast du auf die 7 gesetzt und sie fällt, bekommst du ihn dreifach. Alle übrigen Einsätze gehen an die Bank. Nach { $throws } Würfen wandert die Bank nach links.
    Wer keine Marken mehr hat, scheidet aus.
end = Hatten alle die Bank oder ist nur noch einer übrig, gewinnt, wer die meisten Marken hat. Bei Gleichstand teilt ihr den Sieg.
example-1 = Anna hält die Bank und wirft 4 und 5. Die Summe steht in der Herzspalte: Beat gewinnt 4 Marken dazu, Chiara verliert ihre 2.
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
    .more = Dort verlierst du auf Dauer nur jede sechste Marke, auf der 7 jede zweite.
    .unit = Marken zurück, von 100 gesetzten

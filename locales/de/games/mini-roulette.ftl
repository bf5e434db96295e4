title = Mini-Roulette
reminder =
    Ist das Feld leer, leg eine Marke darauf; sonst nimm sie. Die 6 kostet
    immer eine. Wer als Letzter noch Marken hat, gewinnt.
goal = Sei der Letzte, der noch Marken hat.
setup = Jeder bekommt { $coins } Marken. Wer rechts vom Startspieler sitzt, hält die Bank und würfelt nicht mit.
turn =
    Würfle einmal und schau auf das Feld mit deiner Zahl. Ist es leer, legst du eine Marke darauf. Liegt dort eine,
    nimmst du sie. Auf die 6 legst du immer eine Marke, denn dieses Feld gehört der Bank. Wer keine Marke mehr hat,
    scheidet aus.
end =
    Ist außer der Bank nur noch einer übrig, gewinnt er und räumt die Felder 1 bis 5 ab. Die Bank behält alles von Feld
    6. In der nächsten Partie hält der linke Nachbar die Bank.
label-bank = Bank
say-bank = { $bank } hält die Bank.
example-1 = Anna legt eine Marke auf die 4, und Beat holt sie sich. Annas 6 geht an Chiaras Bank.
play-out = { $player } schaut jetzt zu.
play-pay-pot = { $from } legt eine Marke auf das Feld.
play-take-pot = { $to } nimmt { $amount ->
        [1] eine Marke
       *[other] { $amount } Marken
    } vom Plan.
tip = Gebt die Bank reihum weiter, denn nur sie macht auf Dauer Gewinn.
    .more = Zu viert werden aus ihren { $coins } Marken im Mittel { $bank }.

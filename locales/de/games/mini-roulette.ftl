title = Mini-Roulette
reminder =
    Feld leer: Marke setzen. Feld besetzt: Marke nehmen.
    Auf die 6 setzt du immer. Wer übrig bleibt, gewinnt.
goal = Behalte als Letzter noch Marken.
setup = Alle erhalten { $coins } Marken. Wer rechts vom Startspieler sitzt, hält die Bank und würfelt nicht mit.
turn =
    Würfle einmal und schau auf das Feld mit dieser Zahl. Ist es leer, setzt du eine Marke darauf. Liegt dort eine,
    nimmst du sie. Auf die 6 setzt du immer, denn dieses Feld gehört der Bank. Wer keine Marke mehr hat, scheidet aus.
end =
    Würfelt nur noch einer mit, gewinnt er und räumt die Felder 1 bis 5 ab. Die Bank behält alles von Feld 6. Für die
    nächste Partie wandert sie nach links.
label-bank = Bank
say-bank = { $bank } hält die Bank.
example-1 = Anna setzt auf das leere Feld 4, und Beat holt sich diese Marke. Annas 6 geht an Chiara, die die Bank hält. Beat setzt auf Feld 2.
play-out = { $player } schaut jetzt zu.
play-pay-pot = { $from } setzt eine Marke.
play-take-pot = { $to } nimmt { $amount ->
        [1] eine Marke
       *[other] { $amount } Marken
    } vom Plan.

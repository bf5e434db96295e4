title = Ten-Spot
reminder =
    Setzt Marken, dann wirft einer für alle. Unter 10 zahlt die Bank,
    ab 10 kassiert sie. Die meisten Marken gewinnen.
goal = Wette gegen die Bank auf niedrige Würfe und sammle die meisten Marken.
setup = Jeder bekommt { $coins } Marken. Wer beginnt, hält die Bank.
turn =
    Vor jedem Wurf setzen die anderen reihum mindestens eine Marke, zusammen aber nicht mehr, als die Bank besitzt. Ist diese Grenze
    schon erreicht, wettest du diesmal nicht mit. Dann wirft einer die drei Würfel für alle: zuerst der linke Nachbar
    der Bank, danach reihum jeder, auch die Bank.

    Liegt die Summe unter 10, bekommt jeder seinen Einsatz zurück und ebenso viel von der Bank. Ab 10 gehen alle
    Einsätze an die Bank. Die Bank wandert nach links, wenn sie pleite ist, spätestens nach { $throws } Würfen. Wer
    keine Marken mehr hat, scheidet aus.
end = Hatten alle die Bank oder ist nur noch einer übrig, gewinnt, wer die meisten Marken hat. Bei Gleichstand teilt ihr den Sieg.
example-1 = Anna hält die Bank. Der erste Wurf bleibt unter zehn, also zahlt sie Beat 10 und Chiara 3. Der zweite ist genau zehn, und sie kassiert.
example-2 = Anna hält die Bank. Bei acht zahlt sie Beat aus, bei genau zehn kassiert sie.
tip = Setz nur eine Marke, denn die Bank gewinnt 5 von 8 Würfen.
    .more = Verdienen kannst du, wenn du selbst die Bank hältst.
    .unit = Gewinne in 8 Würfen
param-throws = Würfe bis zum Bankwechsel

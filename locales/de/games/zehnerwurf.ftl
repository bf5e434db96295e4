title = Zehnerwurf
reminder =
    Setzt Marken, dann wirft die Bank. Unter 10 zahlt sie, über 10 kassiert sie,
    bei 10 wirft sie neu. Die meisten Marken gewinnen.
setup = Jeder bekommt { $coins } Marken. Wer beginnt, hält die Bank.
turn =
    Die anderen setzen reihum mindestens eine Marke, zusammen aber nicht mehr, als die Bank besitzt. Ist diese Grenze
    schon erreicht, wettest du diesmal nicht mit. Dann wirft die Bank die drei Würfel. Bei genau 10 zählt der Wurf
    nicht, und sie wirft neu.

    Unter 10 bekommt jeder seinen Einsatz zurück und ebenso viel von der Bank. Über 10 gehen alle Einsätze an die Bank.
    Die Bank wandert nach links, wenn sie pleite ist, spätestens nach { $throws } gültigen Würfen. Wer keine Marken mehr
    hat, scheidet aus.
example-1 = Anna hält die Bank und wirft eine Zehn, die nicht zählt. Dann bleibt sie darunter und zahlt Beat 5 und Chiara 3.
tip = Setz wenig: Die Bank gewinnt 4 von 7 gültigen Würfen.
    .more = Die Zehn ist nicht die Mitte: Über ihr liegen mehr Würfe als unter ihr.
    .unit = Gewinne in 7 gültigen Würfen

title = Eile mit Weile
reminder =
    Mit einer 5 setzt du ein. Die 6 zählt 12, und du würfelst nochmals.
    Bänke sind sicher. Bring alle vier Figuren ins Ziel.
goal = Führe deine vier Figuren einmal ums Kreuz und über deine Treppe ins Ziel.
setup =
    Deine Figuren warten in deinem Hof, dem großen Eckfeld. Zu zweit sitzt ihr euch gegenüber. Der Weg führt gegen den
    Uhrzeigersinn ums Kreuz. Bei der Bank am Ende deines Arms biegst du auf deine Treppe ab: die Felder mit deinem
    Zeichen.
turn =
    Würfle und rücke eine Figur um die Augen vor, wenn eine ziehen kann. Mit einer 5 darfst du stattdessen eine Figur
    aus dem Hof auf deine Startbank setzen, das Feld mit dem Pfeil.

    Die 6 zählt 12, und du würfelst noch einmal, auch wenn du nicht ziehen kannst. Bei der dritten 6 in Folge ziehst du
    nicht: Alle deine Figuren, die nicht auf einer Bank, auf der Treppe oder im Ziel stehen, müssen zurück in den Hof.
rule-capture =
    { $overtaking ->
        [true] Fremde Figuren, die du einholst oder überholst, müssen zurück in ihren Hof.
       *[false] Fremde Figuren, auf denen du landest, müssen zurück in ihren Hof.
    } Deine eigenen Figuren dürfen sich ein Feld teilen.
    .title = Schlagen
rule-bench =
    Auf jeder Bank, auch auf einer Startbank, sind alle sicher. Stehen dort zwei deiner Figuren, dürfen fremde Figuren dort
    landen, aber nicht vorbeiziehen.
    .title = Bänke
end =
    Ins Ziel kommst du nur mit genauem Wurf. Übrige Augen ziehst du zurück; müsste die Figur dabei die Treppe verlassen,
    kann sie nicht ziehen. Wer zuerst alle vier im Ziel hat, gewinnt.
example-1 = Mit einer 4 überholt Anna zwei Figuren von Beat. Die auf der Bank ist sicher, die andere muss zurück.
say-enters = { $player } setzt eine Figur ein.
say-moves = { $player } rückt eine Figur um { $n } vor.
say-captures = { $player } schickt eine Figur von { $victim } zurück.
say-too-fast = Das ist die dritte 6: { $player } nimmt alle ungeschützten Figuren zurück.
tip = Ab sechs Feldern Vorsprung erwischt dich nur noch eine 6.
    .more = Bei nur einem Feld genügt jeder Wurf, außer du sitzt auf einer Bank.
    .unit = Erwischt in 100 Zügen, nach Vorsprung
param-overtaking = Überholen schlägt

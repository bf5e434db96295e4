title = Kreuze löschen
reminder =
    Streiche für jedes Auge ein Kreuz.
    Zu wenige? Male stattdessen die fehlenden dazu.
    Wer zuerst alle streicht, gewinnt.
goal = Streiche als Erster alle deine Kreuze.
setup = Jeder bekommt einen Zettel mit 20 Kreuzen.
turn =
    Wirf zwei Würfel und streiche so viele Kreuze, wie sie zusammen Augen zeigen. Hast du dafür zu wenige, streichst du
    nichts, sondern malst so viele neue Kreuze dazu, wie dir fehlen.
end = Wer mit einem Wurf genau seine letzten Kreuze streicht, gewinnt sofort.
example-1 = Nach zwei Würfen hat Anna noch vier Kreuze. Die 7 ist zu hoch: Sie malt drei dazu. Die nächste 7 passt genau.
tip = Hast du noch { $best } Kreuze, gelingt der letzte Wurf am ehesten.
    .more = Weniger ist also nicht besser: Mit einem einzigen gelingt er nie.
    .unit = Treffer in 100 Würfen, je nach Kreuzen

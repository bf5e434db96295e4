title = Glocke und Hammer
reminder =
    Augen zahlt der Topf: dir oder der Karte im Bild.
    Was im Topf fehlt, geht ans Wirtshaus.
goal = Ersteigere die richtigen Karten und hab am Ende die meisten Marken.
setup =
    Jeder Würfel hat fünf leere Seiten; die sechste zeigt eine der Zahlen 1 bis 6, die Glocke oder den Hammer.
    Jeder bekommt { $coins } Marken und zahlt { $ante } in den Topf.

    Versteigert Schimmel, Wirtshaus, Glocke, Hammer und Glocke mit Hammer. Wer passt, bietet für diese Karte nicht
    mehr mit. Das höchste Gebot geht in den Topf. Ohne Gebot bekommt die Karte umsonst, wer beginnt.
turn =
    Wirf alle acht Würfel. Zeigen sie Glocke, Hammer oder beides, gilt der Wurf für den Besitzer genau dieser Karte, sonst
    für dich. Für wen er gilt, der nimmt je Auge eine Marke aus dem Topf; ohne Augen zahlt er eine an den Schimmel.
    Wirft der Schimmel selbst nur leere Seiten, zahlt ihm jeder eine.
rule-inn =
    Fallen mehr Augen, als Marken im Topf liegen, zahlt der Topf nichts. Für wen der Wurf gilt, der zahlt den Unterschied ans
    Wirtshaus. Von nun an ist es geöffnet: Bei lauter leeren Seiten zahlt nur noch der Schimmel eine Marke, und zwar ans Wirtshaus.
    .title = Wirtshaus
rule-broke =
    Du zahlst höchstens, was du hast. Bist du ohne Marken am Zug, versteigerst du deine Karten einzeln, bis dir eine etwas
    einbringt; ohne Gebot geht die Karte an den Nächsten. Bleibst du ohne Marken, scheidest du aus.
    .title = Pleite
end =
    Ist der Topf leer oder nur einer übrig, gewinnt, wer die meisten Marken hat; bei Gleichstand teilt ihr den Sieg. Blieb das
    Wirtshaus zu, zählt jeder, der Karten besitzt, { $bonus } dazu.
example-1 = Anna hat den Schimmel, Beat die Glocke, Chiara das Wirtshaus. Die zweite Glocke verlangt mehr, als im Topf liegt: Beat zahlt 4 ans Wirtshaus. Annas 5 leert den Topf.
label-horse = Schimmel
label-inn = Wirtshaus
label-bell = Glocke
label-hammer = Hammer
label-both = Glocke mit Hammer
item-special-die = { $count } beklebte Würfel
item-gavel = { $count } Auktionshammer
choice-bid = { $value ->
    [true] { $player } bietet mit.
   *[false] { $player } passt.
}
choice-offer = { $player } bietet { $value }.
say-auction = Versteigert wird { $card ->
    [horse] der Schimmel
    [inn] das Wirtshaus
    [bell] die Glocke
    [hammer] der Hammer
   *[both] die Glocke mit Hammer
}.
say-sold = { $who } erhält den Zuschlag.
say-inn = Das Wirtshaus öffnet.
die-bell = die Glocke
die-hammer = den Hammer
name-bid = Mitbieten
name-offer = Gebot

title = Glocke und Hammer
reminder =
    Jedes Auge bringt dir eine Marke aus dem Topf; bei einem Bild bekommt
    sie der Besitzer der Karte. Ist der Topf leer, gewinnt der Reichste.
goal =
    Ersteigere die richtigen Karten und sammle die meisten Marken. Das Spiel soll um 1800 in Wien entstanden sein.
setup =
    Jeder Würfel hat fünf leere Seiten; die sechste zeigt eine der Zahlen 1 bis 6, die Glocke oder den Hammer. Jeder
    bekommt { $coins } Marken und zahlt { $ante } in den Topf.

    Wer beginnt, versteigert nacheinander Schimmel, Wirtshaus, Glocke, Hammer und Glocke mit Hammer. Sein linker Nachbar
    bietet zuerst, er selbst bietet mit. Reihum erhöht ihr um mindestens eine Marke; wer passt, bietet für diese Karte
    nicht mehr. Der Versteigerer gibt mit dem Auktionshammer den Zuschlag, und der Preis kommt in den Topf. Bietet kein
    anderer, behält er die Karte umsonst.
turn =
    Wirf alle acht Würfel. Zeigen sie Glocke, Hammer oder beides, gilt der Wurf für den Besitzer genau dieser Karte,
    sonst für dich. Dieser Spieler nimmt für jedes Auge eine Marke aus dem Topf. Fallen keine Augen, zahlt er dem
    Besitzer des Schimmels eine Marke. Wirft der Besitzer des Schimmels nur leere Seiten, zahlt ihm jeder eine.
rule-inn =
    Fallen mehr Augen, als Marken im Topf liegen, zahlt der Topf nichts. Stattdessen zahlt der Spieler, für den der Wurf
    gilt, den Unterschied an den Wirt, den Besitzer des Wirtshauses. Gilt der Wurf für den Wirt selbst, zahlt niemand.
    Von nun an ist das Wirtshaus offen: Fallen nur leere Seiten, zahlt allein der Besitzer des Schimmels eine Marke, und
    zwar an den Wirt.
    .title = Wirtshaus
rule-broke =
    Du zahlst höchstens, was du hast. Bist du ohne Marken am Zug, versteigerst du deine Karten einzeln, bis dir eine
    etwas einbringt; ohne Gebot bekommt sie dein linker Nachbar. Bleibst du ohne Marken, scheidest du aus.
    .title = Pleite
end =
    Ist der Topf leer oder nur noch ein Spieler übrig, gewinnt, wer die meisten Marken hat; bei Gleichstand teilt ihr
    den Sieg. Blieb das Wirtshaus zu, zählt vorher jeder, der Karten besitzt, einmal { $bonus } Marken dazu.
example-1 =
    Anna hat den Schimmel, Beat die Glocke, Chiara das Wirtshaus. Mit der zweiten Glocke fallen mehr Augen, als Marken
    im Topf liegen: Beat zahlt 4 an Chiara. Annas 5 leert den Topf.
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
tip = Biete hoch fürs Wirtshaus: Zu viert bringt es weitaus am meisten.
    .unit = Gewinn im Mittel, bei 40 Marken im Topf
param-ante = Einsatz in den Topf

title = Campana e martello
reminder =
    Il piatto paga i punti, a te o alla carta uscita.
    Ciò che manca al piatto va alla locanda.
goal = Compra all'asta le carte giuste e chiudi con più gettoni di tutti.
setup =
    Ogni dado ha cinque facce vuote; la sesta mostra un valore da 1 a 6, la campana o il martello.
    Ognuno riceve { $coins } gettoni e ne versa { $ante } nel piatto.

    Mettete all'asta il cavallo bianco, la locanda, la campana, il martello e la carta campana e martello. Chi passa rinuncia a
    quella carta. L'offerta più alta va nel piatto. Senza offerte, la carta va gratis a chi comincia.
turn =
    Lancia gli otto dadi. Se mostrano la campana, il martello o entrambi, il lancio vale per chi possiede proprio quella carta; altrimenti
    per te. Quel giocatore prende dal piatto un gettone per punto; se non escono punti, ne paga uno al cavallo.
    Se è il cavallo a fare solo facce vuote, ognuno gliene paga uno.
rule-inn =
    Se escono più punti dei gettoni nel piatto, il piatto non paga. Colui per cui vale il lancio paga la differenza alla
    locanda. Da ora è aperta: quando tutte le facce sono vuote paga solo il cavallo, un gettone alla locanda.
    .title = Locanda
rule-broke =
    Non paghi mai più di quanto hai. Se al tuo turno sei senza gettoni, metti all'asta le tue carte una alla volta, finché
    una non ti frutta gettoni; senza offerte la carta va al giocatore successivo. Se resti senza gettoni sei eliminato.
    .title = Al verde
end =
    Quando il piatto è vuoto o resta un solo giocatore, vince chi ha più gettoni; in caso di parità la vittoria è condivisa. Se la
    locanda non ha mai aperto, chi possiede carte ne conta { $bonus } in più.
example-1 = Anna ha il cavallo, Beat la campana, Chiara la locanda. La seconda campana supera il piatto: Beat paga 4 alla locanda. Il 5 di Anna svuota il piatto.
label-horse = Cavallo bianco
label-inn = Locanda
label-bell = Campana
label-hammer = Martello
label-both = Campana e martello
item-special-die = { $count } dadi con adesivi
item-gavel = { $count } martelletto
choice-bid = { $value ->
    [true] { $player } rilancia.
   *[false] { $player } passa.
}
choice-offer = { $player } offre { $value }.
say-auction = All'asta: { $card ->
    [horse] il cavallo bianco
    [inn] la locanda
    [bell] la campana
    [hammer] il martello
   *[both] la carta campana e martello
}.
say-sold = La carta va a { $who }.
say-inn = La locanda apre.
die-bell = la campana
die-hammer = il martello
name-bid = Rilanciare
name-offer = Offerta

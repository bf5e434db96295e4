title = Campana e martello
reminder =
    Il piatto paga la somma a te o a chi ha la carta
    uscita. A piatto vuoto vince chi ha più gettoni.
goal =
    Compra all'asta le carte giuste e chiudi con più gettoni di tutti. Pare che il gioco sia nato a Vienna verso il
    1800.
setup =
    Ogni dado ha cinque facce vuote; la sesta mostra un valore da 1 a 6, la campana o il martello. Ognuno riceve
    { $coins } gettoni e ne mette { $ante } nel piatto.

    Chi comincia batte all'asta con il martelletto le carte: cavallo bianco, locanda, campana, martello, e infine
    campana e martello. A turno, dalla sua sinistra, ognuno, lui compreso, offre almeno un gettone in più o rinuncia
    alla carta. Chi offre di più la prende e paga al piatto. Senza offerte, la carta va gratis a chi comincia.
turn =
    Lancia gli otto dadi. Se escono la campana, il martello o entrambi, il lancio vale per chi ha la carta
    corrispondente; altrimenti vale per te. Quel giocatore prende dal piatto tanti gettoni quanta è la somma; se non
    esce alcun numero, ne paga uno a chi ha il cavallo. Se chi ha il cavallo fa solo facce vuote, ognuno gli paga un
    gettone.
rule-inn =
    Se la somma supera i gettoni nel piatto, il piatto non paga: chi doveva incassare dà la differenza all'oste, cioè a
    chi ha la locanda. L'oste non paga sé stesso. Da quel momento la locanda è aperta: a ogni lancio di sole facce vuote
    paga solo chi ha il cavallo, un gettone all'oste.
    .title = Locanda
rule-broke =
    Non paghi mai più di quanto hai. Se al tuo turno sei senza gettoni, metti all'asta le tue carte una alla volta, finché
    una non ti frutta gettoni; senza offerte la carta va al giocatore successivo. Se resti senza gettoni sei eliminato.
    .title = Al verde
end =
    Quando il piatto è vuoto o resta un solo giocatore, vince chi ha più gettoni; in caso di parità la vittoria è
    condivisa. Se la locanda non ha mai aperto, chi ha almeno una carta aggiunge { $bonus } gettoni al suo conto.
example-1 = Anna ha il cavallo, Beat la campana, Chiara la locanda. Alla seconda campana il piatto non basta: Beat paga 4 all'oste. Il 5 di Anna svuota il piatto.
label-horse = Cavallo bianco
label-inn = Locanda
label-bell = Campana
label-hammer = Martello
label-both = Campana e martello
item-special-die = { $count } dadi con adesivi
item-gavel = { $count } martelletto
choice-bid = { $value ->
    [true] { $player } offre di più.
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
name-bid = Offrire di più
name-offer = Offerta
tip = Punta sulla locanda: in quattro è di gran lunga la carta più redditizia.
    .unit = Guadagno medio su un piatto di 40 gettoni
param-ante = Puntata nel piatto

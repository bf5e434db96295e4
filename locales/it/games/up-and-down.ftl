title = Up and down
reminder =
    Posa i fiammiferi sulle carte che escono,
    poi raccogline più che puoi.
goal = Prima liberati dei tuoi fiammiferi, poi raccogline più di tutti.
setup = Disponete otto carte scoperte: 7, 8, 9, 10, fante (11), donna (12), re (13) e asso. Ognuno riceve { $matches } fiammiferi.
turn =
    Lancia tre dadi. Centri la carta pari alla loro somma; con almeno due dadi uguali centri l'asso. Se valgono entrambe,
    scegli una carta. Se non ne vale nessuna, tocca al successivo.

    Posa un fiammifero sulla carta centrata. Quando li hai posati tutti, dal turno seguente raccogli: prendi tutti i fiammiferi
    della carta che centri.
end = Quando qualcuno toglie dalle carte gli ultimi fiammiferi, vince chi ne ha raccolti di più. Quelli mai posati non contano; in caso di parità la vittoria è condivisa.
example-1 = Anna posa l'ultimo fiammifero sul 9. Beat preferisce l'asso al 9. Anna centra di nuovo il 9 e raccoglie 4 fiammiferi.
label-jack = Fante
label-queen = Donna
label-king = Re
label-ace = Asso
choice-card = { $player } centra { $value ->
    [11] il fante
    [12] la donna
    [13] il re
    [14] l'asso
   *[other] la carta { $value }
}.
play-pay-pot = { $from } vi posa un fiammifero.
play-take-pot = { $to } ne raccoglie { $amount }.
name-card = Carta

title = Metti e prendi
reminder =
    Posa un fiammifero sulla carta uscita; finiti i tuoi,
    raccogli. Vince chi ne raccoglie di più.
goal = Prima liberati dei tuoi fiammiferi, poi raccogline più di tutti.
setup = Disponete otto carte scoperte: 7, 8, 9, 10, fante (11), donna (12), re (13) e asso. Ognuno riceve { $matches } fiammiferi.
turn =
    Lancia i tre dadi. La somma indica la carta con quel valore; due o tre dadi uguali indicano l'asso. Se il lancio
    indica due carte, scegline una. Se non ne indica nessuna, passa i dadi.

    Posa un tuo fiammifero sulla carta indicata. Quando li hai posati tutti, dal turno successivo cominci a raccogliere:
    prendi tutti i fiammiferi che trovi sulla carta indicata.
end = Quando qualcuno toglie dalle carte gli ultimi fiammiferi, vince chi ne ha raccolti di più. Quelli mai posati non contano; in caso di parità la vittoria è condivisa.
example-1 = Anna posa l'ultimo fiammifero sul 9. Beat preferisce l'asso al 9. Anna fa di nuovo 9 e raccoglie 4 fiammiferi.
label-jack = Fante
label-queen = Donna
label-king = Re
label-ace = Asso
choice-card = { $player } sceglie { $value ->
    [11] il fante
    [12] la donna
    [13] il re
    [14] l'asso
   *[other] la carta { $value }
}.
play-pay-pot = { $from } vi posa un fiammifero.
play-take-pot = { $to } ne raccoglie { $amount }.
name-card = Carta
tip = L'asso è oltre tre volte più frequente di ogni altra carta.
    .more = I fiammiferi posati lì sono quindi una preda facile.
    .unit = Lanci che indicano la carta, su 100

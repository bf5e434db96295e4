title = Jass a coppie
reminder =
    Un trattino vale 100 sopra, 50 in diagonale, 20 sotto; annota il resto.
    Una mano vale 157 punti, un cappotto 257. Traguardo: { $target }.
goal = Arrivate per primi a { $target } punti. Disponete la lavagna in modo che ogni coppia abbia una Z davanti a sé.
rule-cards =
    Asso 11, dieci 10, re 4, donna 3, fante 2. In briscola il fante vale 20 e il nove 14. Senza briscola ogni otto vale
    8; dal basso il sei vale 11 e l'asso niente.
    .title = Carte
rule-points =
    Le prese di una mano valgono 157 punti, compresi i 5 dell'ultima. Chi fa tutte le prese segna un cappotto: 257.
    { $multipliers ->
        [true] Con briscola cuori o quadri (rose, ghiande) tutto conta una volta, con picche o fiori (scudi, campanelli) il doppio, dall'alto (obenabe) o dal basso (undenufe) il triplo. Vale anche per le accuse e lo stöck.
       *[false] Ogni briscola conta una volta.
    }
    .title = Punti
rule-weis =
    Una scala dello stesso seme vale 20 con tre carte, 50 con quattro, 100 con cinque e 50 in più per ogni altra carta.
    Quattro carte uguali valgono 100, quattro nove 150, quattro fanti 200. Segna solo la coppia con l'accusa più alta,
    ma le segna tutte. A pari valore decidono il numero di carte, la carta più alta, la briscola, poi chi accusa per
    primo. Lo stöck, re e donna di briscola, vale 20, anche senza l'accusa più alta.
    .title = Accuse
rule-slate =
    Un trattino vale 100 sulla linea superiore della Z, 50 sulla diagonale e 20 sulla linea inferiore. Sopra e sotto, il
    quinto trattino sbarra gli altri quattro; due da cinquanta formano una croce. Scrivi il resto in cifre nel riquadro;
    la volta dopo aggiungilo e cancellalo. Così 93 punti sono un trattino da cinquanta, due da venti e 3.
    .title = Segnare
end =
    La coppia che arriva a { $target } punti lo dichiara e vince. Se ci arrivano entrambe alla prima presa, conta prima
    lo stöck, poi l'accusa, poi la presa.
legend-run = Scala
legend-four = Quattro uguali
legend-jack = Fante
legend-stoeck = Stöck
legend-no-trumps = Obenabe, Undenufe
param-multipliers = Contare doppio e triplo

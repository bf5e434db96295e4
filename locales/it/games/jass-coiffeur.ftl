title = Jass coiffeur
reminder =
    Ogni squadra sceglie ogni riga una volta. Segna
    solo chi sceglie: punti × fattore. Vince chi fa di più.
goal = Gioca ogni briscola una volta e tieni i fattori alti per le carte buone.
setup =
    Si gioca come nello Jass a coppie, con 36 carte, nove a testa. I giocatori seduti di fronte formano una squadra e
    usano la stessa colonna. Si danno le carte a turno, verso destra.
rule-choice =
    Chi siede a destra del mazziere sceglie una riga ancora libera per la sua squadra, oppure passa a destra. Se
    passano tutti, il primo deve scegliere. Una squadra senza righe libere viene saltata. Apre chi ha scelto.

    Dall’alto (↓) e dal basso (↑) si gioca senza briscola: vince rispettivamente la carta più alta o la più bassa del
    seme di apertura. Con il jolly scegli liberamente uno di questi due giochi oppure un seme.{ $slalom ->
        [true] { " " }Nello slalom alto e basso si alternano a ogni presa; nel Guschti si cambia una volta, dopo la quinta (in tre, la sesta). Le carte valgono come nella prima presa.
       *[false] { "" }
    }
    .title = Scegliere la briscola
rule-score =
    Solo la squadra che ha scelto conta i punti delle sue prese. Con i 5 dell’ultima presa sono in gioco 157 punti; un
    cappotto (tutte le prese) ne vale { $all_tricks }. Le accuse e lo stöck non valgono. Segnate i punti sulla linea,
    moltiplicateli per il fattore e scrivete il risultato nella casella. Quando tutte le righe sono piene vince il
    totale più alto; a parità, la vittoria è condivisa.
    .title = Punteggio
variant-zu-viert =
    .title = In quattro
variant-zu-dritt =
    Ognuno gioca per sé e riceve dodici carte. Chi ha scelto gioca contro gli altri due.
    .title = In tre
    .setup = Si gioca come nello Jass a coppie, con 36 carte. { variant-zu-dritt } Si danno le carte a turno, verso destra.
column-cards = Punti
column-points = Risultato
legend-obenabe = Dall’alto
legend-undenufe = Dal basso
row-acorns = Picche
row-roses = Fiori
row-shields = Quadri
row-bells = Cuori
row-obenabe = Dall’alto
row-undenufe = Dal basso
row-mixed-1 = Slalom
row-mixed-2 = Guschti
row-jokers-1 = Jolly
row-jokers-2 = Jolly
reference-cards = Carte
reference-trumps = Di briscola
reference-no-trumps = Senza briscola
reference-deal = Prese
label-ace = Asso
label-king = Re
label-queen = Donna
label-jack = Fante
label-ten = Dieci
label-nine = Nove
label-eight = Otto
label-six = Sei
label-others = Altre
label-last = Ultima presa
label-all = In gioco
label-match = Tutte le prese
param-all_tricks = Punti per il cappotto
param-slalom = Con slalom e Guschti

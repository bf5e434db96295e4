title = Prese dichiarate
reminder =
    { $jokers ->
        [true]
            Se indovini: { $bonus } punti, più 10 per presa.
            Altrimenti −10 per presa in più o in meno.
       *[false]
            Dichiara le tue prese. Ognuna vale 1 punto;
            se indovini il numero, ne ricevi altri { $bonus }.
    }
goal = In ogni mano prevedi esattamente quante prese farai.
rule-deal =
    Mescolate ogni volta tutto il mazzo: 52 carte, dal due all’asso, la più alta. La riga indica quante ne riceve
    ciascuno, la pedina chi le dà. Scoprite la carta successiva: il suo seme è la briscola. A partire dalla sinistra
    del mazziere, ognuno dichiara le sue prese, anche zero. Segnate le dichiarazioni sotto il punto interrogativo. { $hook ->
        [true] Il mazziere deve dichiarare in modo che la loro somma sia diversa dal numero delle prese.
       *[false] La loro somma è libera.
    }

    Apre chi ha dichiarato per primo. Bisogna rispondere al seme; chi non può gioca una carta qualsiasi. La presa va
    alla briscola più alta, altrimenti alla carta più alta del seme di apertura. Chi la vince apre la successiva.
    .title = Una mano
rule-score =
    Segnate le prese sotto la spunta e il nuovo totale nella casella. { $jokers ->
        [true] Una dichiarazione esatta vale { $bonus } punti, più 10 per presa. Altrimenti ogni presa in più o in meno costa 10 punti.
       *[false] Ogni presa vale 1 punto, anche se la dichiarazione è sbagliata; se è esatta, se ne aggiungono { $bonus }.
    } Riportate l’ultimo totale nella casella con la corona. Vince il più alto; a parità, la vittoria è condivisa.
    .title = Punteggio
variant-ab-und-auf =
    .title = Discesa e salita
variant-sechzig =
    Alle 52 carte si aggiungono quattro jolly alti e quattro bassi, che si possono giocare sempre. Prende il primo
    jolly alto; uno basso prende solo se è il primo fra soli jolly bassi. Se si scopre un jolly alto, il mazziere
    sceglie la briscola. Con uno basso, e nell’ultima mano, non c’è briscola.
    .title = Con 60 carte
    .rule-jokers = { variant-sechzig }
rule-jokers =
    .title = Jolly
column-bid = Dichiarazione
column-tricks = Prese
column-sum = Totale
legend-cards = Carte
legend-dealer = Mazziere
param-cards = Massimo di carte in mano
param-bonus = Bonus per la dichiarazione esatta
param-hook = Le dichiarazioni non devono pareggiare le prese

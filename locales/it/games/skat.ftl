title = Skat
reminder =
    Valore = base × fattore. Il solista lo segna
    se vince; se perde, ne sottrae il doppio.
goal =
    Da solista, fai almeno 61 dei 120 punti delle carte; nel Null, non fare prese. L’asso vale 11, il dieci 10, il re
    4, la donna 3, il fante 2.
rule-value =
    Le briscole più alte sono i fanti: fiori, picche, cuori, quadri. Tranne che nel Grand, seguono asso, dieci, re,
    donna, nove, otto e sette di briscola. Dal fante di fiori in giù, conta quante ne hai (con) o te ne mancano
    (senza) di fila, skat compreso. Questi matador, più 1, danno il fattore.

    Aggiungi 1 per Hand (lo skat non viene preso), per Schneider (chi perde ha al massimo 30 punti di carte) e per
    Schwarz (non ha prese). Solo in Hand puoi annunciare Schneider, Schwarz oppure Ouvert (Schwarz a carte scoperte).
    Ogni annuncio aggiunge 1 e comprende i precedenti; se non lo mantieni, perdi. Fiori Hand con 2 vale quindi 12 × 4
    = 48.
    .title = Valore del gioco
rule-list =
    Ogni mano ha la sua riga; se tutti passano, cancellatela. La pedina indica il mazziere, che in quattro non gioca.
    Annotate base, matador, fattore e valore semplice; nel Null, solo il valore fisso. Scrivete il nuovo totale del
    solista nella sua colonna e fate una crocetta sotto + (vinto) o − (perso).

    Un gioco perso costa il doppio del suo valore. Il solista perde anche se ha offerto più di quanto vale il suo
    gioco; conta allora il più piccolo multiplo della base che raggiunge l’offerta.
    .title = Il foglio
rule-reckoning =
    Riporta il tuo ultimo totale. Sotto, segna 50 punti per ogni gioco che hai vinto, meno 50 per ogni gioco perso.
    Ogni gioco perso da un altro solista ti dà 40 punti in tre, 30 in quattro. Vince il totale più alto. A parità
    prevale chi ha vinto più giochi, poi chi ne ha persi meno.
    .title = Conteggio finale
column-base = Base
column-with = con
column-without = senza
column-factor = Fattore
column-value = Valore
column-score = Totale
column-won = vinto
column-lost = perso
legend-dealer = Mazziere
row-score = Ultimo totale
row-own = Giochi vinti − persi
row-others = Giochi persi dagli altri
reference-base = Base
reference-factor = Fattore
reference-null = Valori fissi
label-diamonds = Quadri
label-hearts = Cuori
label-spades = Picche
label-clubs = Fiori
label-grand = Grand
label-matadors = Matador
label-game = Gioco
label-hand = Hand
label-schneider = Schneider
label-schwarz = Schwarz
label-announced = Annuncio
label-null = Null
label-null-hand = Null Hand
label-null-ouvert = Null Ouvert
label-null-ouvert-hand = Null Ouvert Hand
param-games = Mani sulla lista

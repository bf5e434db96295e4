title = Col cerino in mano
reminder =
    Per ogni dado cedi un fiammifero: 6 al centro,
    2 a sinistra, 1 a destra. Perde chi ha l'ultimo.
goal = Liberati dei tuoi fiammiferi e non restare con l'ultimo.
setup = Ognuno riceve { $coins } fiammiferi.
turn =
    Lancia i tre dadi. Cedi i fiammiferi in quest'ordine, finché ne hai:
    - Per ogni [6], uno al centro, dove resta.
    - Per ogni [2], uno a sinistra.
    - Per ogni [1], uno a destra.

    Gli altri numeri non hanno effetto. Se non hai fiammiferi, salti il turno finché un vicino non te ne passa uno.
end = Appena tutti i fiammiferi tranne uno sono al centro, perde chi ha quell'ultimo, anche a metà turno. Tutti gli altri vincono.
example-1 = Anna mette un fiammifero al centro e ne dà uno a Chiara, alla sua destra. Beat ne passa due a sinistra, sempre a Chiara. Lei ne mette due al centro.
example-4 = Anna mette un fiammifero al centro e ne dà uno a Chiara, alla sua destra. Beat ne passa due a sinistra, sempre a Chiara.
play-pay-pot = { $from } mette un fiammifero al centro.
play-pay = { $from } dà un fiammifero a { $to }.

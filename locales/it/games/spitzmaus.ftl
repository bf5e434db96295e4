title = Toporagno
reminder =
    Lancia fino alla briscola, al massimo { $tries } volte.
    Vince il più rapido, perde il più lento.
goal = Ottieni il numero di briscola con meno lanci possibile.
setup = Chi comincia fa prima un lancio che stabilisce la briscola.
turn =
    Lancia il dado finché non esce la briscola, ma al massimo { $tries } volte. Segna quanti lanci ti sono serviti. Se non è
    uscita, conta un lancio in più.
end =
    Quando tutti hanno giocato, vince chi ha meno lanci. Chi ne ha di più perde ed è il toporagno. Chi è alla pari
    condivide il posto; se lo sono tutti, non c'è toporagno.
row-needed = Lanci
say-trump = La briscola è il numero { $n }.
example-1 = Con il primo lancio di Anna il 5 diventa briscola. Lei poi lo ottiene in 2 lanci. A Beat ne servono 4: è lui il toporagno.
play-score = Lanci per { $side }: { $points }.

title = Giustizia è fatta
reminder =
    Tre lanci: la somma più alta paga un gettone.
    Chi resta per primo senza gettoni vince il piatto.
goal = Paga per primo tutti i tuoi gettoni: la giustizia ti ripaga con l'intero piatto.
setup = Ognuno riceve { $coins } gettoni.
turn =
    A ogni giro ciascuno lancia il dado tre volte e somma i valori. Chi ha la somma più alta mette un gettone nel
    piatto. Se più giocatori hanno quella somma, paga ognuno di loro.
end =
    Chi paga il suo ultimo gettone vince e prende tutto il piatto. Se più giocatori ci riescono nello stesso giro,
    dividono vittoria e piatto; l'avanzo resta nel piatto.
say-sum = { $player } totalizza { $n }.
example-1 = Anna arriva a 13, Beat a 8. Anna paga un gettone e si avvicina così al piatto.
example-3 = Anna fa 8, Beat 13. Beat paga un gettone e si avvicina così alla vittoria.
tip = In quattro, con una somma di almeno { $enough } di solito ti liberi di un gettone.
    .unit = Gettoni pagati in 100 giri, per ogni somma

title = Acqua in bocca
reminder =
    Un lancio per turno: cancella i numeri in ordine.
    Chi parla ricomincia. Vince chi finisce per primo.
rule-silence = Finché dura la partita nessuno dice una parola. Chi parla perde tutto ciò che ha fatto e riparte dall'1 su una nuova riga.
    .title = Silenzio
example-1 = Beat cancella l'1 e il 2 ed è in testa. Non può esultare, altrimenti dovrebbe ricominciare da capo.
tip = Una sola parola a metà strada ti costa quasi sempre la vittoria.
    .more = In due, se l'altro ha già cancellato il primo 6, vinci solo { $halfway } partite su 100.

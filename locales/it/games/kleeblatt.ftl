title = Il trifoglio
reminder =
    Da 3 a 6: due gettoni a te. Con 2 o 12: uno a testa
    agli altri. Vince chi ne raccoglie di più.
goal = Prendi dal piatto più gettoni dei tuoi due avversari.
setup = Mettete 11 gettoni nel piatto.
turn =
    Al tuo turno lancia una volta i due dadi. Decide la somma:
    - Da 3 a 6: prendi due gettoni dal piatto.
    - 2 o 12: i tuoi avversari ne prendono uno a testa.
    - Da 7 a 11: non succede nulla.
end =
    Quando nel piatto resta un solo gettone, ognuno conta i suoi. Se due giocatori sono in testa alla pari, lanciano i
    dadi: l'ultimo gettone va alla somma più alta, e a parità si rilancia. Vince chi ha più gettoni. Perde chi ne ha
    meno; si può perdere in due.
example-1 = La pariglia di sei di Beat giova solo agli altri. Alla fine Anna ha più gettoni di tutti e Beat meno di tutti.
example-3 = La pariglia di sei di Beat giova solo agli altri. Alla fine Anna ha più gettoni di tutti e Beat meno di tutti.
tip = Iniziate a turno, perché chi comincia vince più spesso.
    .unit = Vittorie su 100 partite

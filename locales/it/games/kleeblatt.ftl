title = Foglia di trifoglio
reminder =
    Da 3 a 6: due gettoni a te.
    2 o 12: uno a ciascuno degli altri.
goal = Prendi dal piatto più gettoni dei tuoi due avversari.
setup = Mettete 11 gettoni nel piatto.
turn =
    Al tuo turno lancia una volta i due dadi. Con una somma da 3 a 6 prendi due gettoni. Con 2 o 12
    gli altri due ne prendono uno a testa. Da 7 a 11 non succede nulla.
end =
    Quando nel piatto resta un solo gettone, contate. Se in due sono in testa alla pari, se lo giocano ai dadi finché uno fa la somma più alta.
    Vince chi ha più gettoni. Perde chi ne ha meno; si può perdere in due.
example-1 = Il doppio sei di Beat giova solo agli altri. Alla fine Anna ha più gettoni di tutti e Beat meno di tutti.

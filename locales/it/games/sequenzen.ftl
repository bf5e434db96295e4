title = Sequenze
reminder =
    Hai { $throws } lanci per fare tre valori consecutivi.
    Vince la scala più alta; a parità, la più rapida.
goal = Ottieni la scala più alta: 1-2-3, 2-3-4, 3-4-5 o 4-5-6.
turn =
    Hai fino a { $throws } lanci, ogni volta con tutti e tre i dadi. Puoi fermarti dopo ciascuno; conta l'ultimo.
    Per una scala come 3-4-5 scrivi 345, per ogni altro lancio 0.
end =
    Quando tutti hanno giocato vince la scala più alta. A parità vince chi ha usato meno lanci; se la parità resta, la
    vittoria è condivisa. Se nessuno ha una scala, il giro si ripete.
variant-standard =
    .title = Rilanciare tutto
variant-stehenlassen = Prima di rilanciare puoi tenere due dadi e lanciare solo il terzo.
    .title = Tenere i dadi
    .reminder =
        Hai { $throws } lanci per una scala; puoi tenere due dadi.
        Vince la scala più alta; a parità, la più rapida.
    .turn =
        Hai fino a { $throws } lanci, il primo con tutti e tre i dadi. Poi rilanciali tutti, oppure tienine due e lancia
        solo il terzo. Puoi fermarti dopo ogni lancio; contano i dadi che hai in quel momento.
example-1 = Beat rinuncia a una scala troppo bassa e all'ultimo lancio fa 3-4-5. Anna ha fatto la stessa scala in due lanci e vince.
row-run = Scala
row-tries = Lanci
play-note = { "" }
play-score = { "" }
name-used = Lanci fatti
name-pairs = A scelta
tip = In due, se apri la partita con 1-2-3, fermati: di solito basta.
    .more = Così vinci { $stopping } partite su 100; se rilanci, solo { $throwing }.
    .unit = Vittorie su 100 partite in due

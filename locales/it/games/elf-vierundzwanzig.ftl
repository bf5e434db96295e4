title = 11 – 24
reminder =
    Lo scarto sotto 11 o sopra 24 è la tua briscola.
    Poi falla uscire più volte che puoi.
goal = Conquista una briscola alta e poi falla uscire più volte che puoi.
turn =
    Nel primo giro hai fino a { $throws } lanci con cinque dadi. I dadi tenuti restano fermi; puoi smettere quando vuoi.
    La tua briscola è la distanza della somma da 11 o da 24, dal più vicino dei due. Sotto 11 e sopra 24 è positiva, nel mezzo è
    negativa. Con 11 o 24 esatti sei eliminato.

    Nel secondo giro lanci i cinque dadi, metti da parte ogni briscola e rilanci gli altri, fino al primo lancio senza briscole. Se sono da parte tutti e
    cinque, continui con tutti. Ogni briscola uscita conta il suo valore, in più o in meno. Se nel primo giro hai lanciato una volta
    sola, tutto vale doppio.
end = Tra i rimasti vince chi ha più punti; in caso di parità la vittoria è condivisa. Se sono eliminati tutti, non vince nessuno.
example-1 = Anna si ferma subito: la sua briscola 1 vale doppio. Beat ottiene la briscola 2 in due lanci, la fa uscire due volte e vince.
row-trumps = Briscola
row-factors = Fattore
hint-factors = doppio dopo un solo lancio
row-hits = Briscole uscite
row-points = Punti
play-note = { "" }
say-trump = La briscola è { $n }{ $factor ->
    [2] , e vale doppio
   *[other] { "" }
}.

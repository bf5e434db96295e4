title = Kalaha
reminder =
    Svuota una tua buca e semina in senso antiorario.
    Vince chi alla fine ha più semi nel granaio.
goal = Raccogli nel tuo granaio il maggior numero di semi.
setup =
    Sono tue le sei buche davanti a te e il grande granaio alla loro destra. Mettete { $per_pit } semi in ogni buca; i
    granai restano vuoti. Sorteggiate chi comincia.
turn =
    Prendi tutti i semi di una tua buca. Seminali in senso antiorario, uno alla volta, nelle buche seguenti di entrambi
    i lati e nel tuo granaio. Salta il granaio avversario.
rule-last =
    Giochi di nuovo solo se cade nel tuo granaio. Se cade in una tua buca vuota e di fronte ci sono dei semi, mettili
    nel tuo granaio insieme a quell'ultimo.
    .title = L'ultimo seme
end =
    Appena le sei buche di un lato sono vuote, l'altro giocatore mette i semi delle sue buche nel proprio granaio. Vince
    chi ha più semi nel granaio. In caso di parità la partita è patta.
example-1 = L'ultimo seme di Anna cade in una buca vuota e cattura i 5 semi di fronte.
item-seed = { $count } semi per ognuna delle 12 buche
choice-pit = { $player } semina dalla buca { $value }.
say-captures = { $player } mette { $n } semi nel granaio.
tip = Se più semine finiscono proprio nel tuo granaio, svuota prima la buca più vicina.
    .more = Così le altre buche restano come sono, e tocca subito ancora a te.
param-per_pit = Semi per buca

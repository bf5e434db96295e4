title = La Sei giorni
reminder =
    Nel giorno 1 vale ogni lancio; poi solo il numero
    del giorno, al quadrato. Vince il totale più alto.
goal = A coppie, raccogliete più punti degli altri in sei giorni di gara.
setup = I vicini di posto fanno squadra a due a due. Chi resta senza compagno corre da solo e lancia due volte al giorno.
turn =
    Ogni giorno tutti lanciano il dado una volta, una squadra dopo l'altra. Nel giorno 1 ogni squadra segna la somma dei
    suoi due lanci.

    Nei giorni successivi vale solo il numero del giorno: il 2 nel giorno 2, il 3 nel giorno 3 e così via. Un lancio
    riuscito vale quel numero moltiplicato per sé stesso, per esempio 9 punti nel giorno 3. Se ci riescono entrambi i
    compagni, contano tutti e due i lanci. Gli altri lanci non valgono nulla.
end = Dopo il sesto giorno vince la squadra con il totale più alto. In caso di parità la vittoria è condivisa.
legend-hits = Lanci riusciti
example-1 = Anna e Beat partono con 4 e 3, cioè 7 punti. Il quarto giorno nessuno fa centro, negli altri giorni ci riesce uno dei due. Arrivano a 81 punti.
example-3 =
    Anna e Beat fanno squadra. Nel giorno 1 valgono i due lanci, nel giorno 2 solo il 2 di Anna, e nel giorno 3 riescono entrambi.
tip = Un successo nel giorno 6 vale più di quelli dei giorni 2, 3 e 4 insieme.
    .more = Quindi non arrendetevi: la volata finale riesce a { $sprint } squadre su 100.
    .unit = Punti per un lancio riuscito

title = Gara di sei giorni
reminder =
    Un lancio a testa al giorno. Il giorno 1 conta
    tutto; poi solo il numero del giorno.
goal = A coppie, raccogliete più punti degli altri in sei giorni di gara.
setup = I vicini di posto fanno squadra a due a due. Chi resta senza compagno corre da solo e lancia due volte al giorno.
turn =
    Ogni giorno tutti lanciano il dado una volta, una squadra dopo l'altra. Il giorno 1 ogni squadra segna la somma
    dei suoi due lanci.

    Poi conta solo il numero del giorno: il 2 nel giorno 2, il 3 nel giorno 3 e così via. Un centro vale quel numero
    moltiplicato per sé stesso, cioè 9 punti nel giorno 3. Se fanno centro entrambi, contano tutti e due i lanci. Gli
    altri lanci non valgono nulla.
end = Dopo il sesto giorno vince la squadra con il totale più alto. In caso di parità la vittoria è condivisa.
legend-hits = Centri
example-1 = Anna e Beat partono con 4 e 3, cioè 7 punti. Il quarto giorno nessuno fa centro, negli altri giorni ci riesce uno dei due. Arrivano a 81 punti.

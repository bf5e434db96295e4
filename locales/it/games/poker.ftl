title = Poker con i dadi
reminder =
    Tre lanci. Cinque uguali > poker > full > scala >
    tris > doppia coppia > coppia. Vince il più ricco.
goal = Vinci più gettoni di tutti con le combinazioni migliori.
setup = Ognuno riceve { $coins } gettoni. Prima di ogni mano ne mette uno nel piatto.
turn =
    Una mano dura tre giri. Nel primo lancia i cinque dadi e segna quelli che tieni: non potrai più cambiarli. Nel
    secondo e nel terzo lancia solo gli altri; dopo il terzo li tieni tutti. Se ne hai già tenuti cinque, salti il
    turno.

    Dopo ogni tuo lancio puoi alzare la puntata di un gettone. Ogni avversario ne mette subito uno anche lui, oppure
    lascia la mano. Il piatto va alla combinazione migliore o all'unico rimasto. A parità lo si divide, e l'avanzo resta
    nel piatto. Poi apre il successivo.
rule-hands =
    Dalla più alta: cinque uguali, poker (quattro uguali), full (tris e coppia), scala di cinque, tris, doppia coppia,
    coppia, niente. Tra combinazioni uguali decidono i valori, a partire dal gruppo più numeroso e più alto.
    .title = Combinazioni
end =
    Chi alla fine di una mano non ha gettoni è eliminato. Dopo { $hands } mani, o appena resta un solo giocatore, vince
    chi ha più gettoni; in caso di parità la vittoria è condivisa.
example-1 = Entrambi partono con una doppia coppia. Anna alza la puntata, Beat vede. Nessuno chiude il full, e i sei di Anna battono i cinque di Beat.
example-4 = Beat alza, Anna vede. Poi lei rilancia il 3 e vince con un full.
choice-raise = { $value ->
    [true] { $player } alza la puntata.
   *[false] { $player } non alza la puntata.
}
choice-call = { $value ->
    [true] { $player } vede.
   *[false] { $player } lascia.
}
name-raise = Alzare
name-call = Vedere
legend-round = Mano
tip = Doppia coppia al primo lancio? Tienila: { $full } volte su 100 diventa un full.
param-hands = Mani

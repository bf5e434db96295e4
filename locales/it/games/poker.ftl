title = Poker
reminder =
    Cinque uguali > quattro > full > scala >
    tris > doppia coppia > coppia. Tre lanci.
goal = Vinci il piatto con la mano migliore e chiudi con più gettoni di tutti.
setup = Ognuno riceve { $coins } gettoni. Prima di ogni giro tutti ne versano uno nel piatto.
turn =
    I dadi passano tre volte intorno al tavolo. Lanciali tutti e cinque e segna quelli che tieni: restano fissi. La volta dopo lanci solo
    gli altri; la terza volta contano tutti. Se ne hai già segnati cinque, salti il turno.

    Dopo il lancio puoi alzare la puntata di un gettone. Ogni altro ne versa subito uno, oppure lascia per quel giro. Il piatto va alla
    mano migliore o all'unico rimasto. Mani uguali lo dividono, e l'avanzo resta lì. Poi comincia il successivo.
rule-hands =
    Dall'alto: cinque uguali, quattro uguali, full (tre e due), scala di cinque, tris, doppia coppia, coppia, niente.
    A parità di tipo decide il valore: prima il gruppo più grande o più alto, infine i dadi singoli, dal più alto in giù.
    .title = Mani
end = Chi dopo un giro non ha più nulla è eliminato. Dopo { $hands } giri vince chi ha più gettoni; in caso di parità la vittoria è condivisa.
example-1 = Entrambi partono con una doppia coppia. Anna alza la puntata, Beat vede. Nessuno chiude il full, e i sei di Anna battono i cinque di Beat.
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

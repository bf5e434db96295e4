title = Caccia a inseguimento
reminder =
    Con un 6 si parte, lungo il bordo della stella.
    La tua punta è partenza e arrivo della corsa.
goal = { $laps ->
    [one] Fai per primo il giro della stella.
   *[other] Fai per primo { $laps } volte il giro della stella.
}
setup =
    Metti la tua pedina sul vertice di una punta. Distribuitevi in modo regolare; in sette o più alcuni condividono una punta.
turn =
    Lancia il dado una volta. Per partire ti serve un 6: allora rilanci subito e muovi di quel lancio. Da lì in poi
    avanzi a ogni turno del valore del dado, in senso orario lungo il bordo della stella. Su un punto c'è posto per
    più pedine; non si cattura.
end = Vinci se concludi per primo il percorso sul tuo punto di partenza. Il lancio può essere più alto del necessario.
example-1 = Anna fa 6 e può partire. Con il 5 che segue supera il primo angolo.
say-moves = { $player } è al passo { $gone }.

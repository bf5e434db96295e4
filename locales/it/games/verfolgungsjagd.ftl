title = L'inseguimento
reminder =
    Parti con un 6 e corri lungo il bordo della stella.
    Vince il primo che finisce la corsa sulla sua punta.
goal = { $laps ->
    [one] Fai per primo il giro della stella.
   *[other] Fai per primo { $laps } volte il giro della stella.
}
setup =
    Metti la tua pedina sul vertice di una punta. Distribuitevi sulle punte a distanze il più possibile uguali; se siete
    più di sei, alcuni partono dalla stessa.
turn =
    Lancia il dado una volta. Per partire ti serve un 6: appena esce, rilanci e fai la prima mossa. Da allora avanzi a
    ogni turno di tanti passi quanti ne indica il dado, in senso orario lungo il bordo della stella. Su un punto c'è
    posto per più pedine; non si cattura.
end = Vinci se completi per primo il percorso e torni al tuo punto di partenza. Non serve il lancio esatto.
example-1 = Anna fa 6 e può partire. Con il 5 che segue supera il primo angolo.
say-moves = { $player } è al passo { $gone }.
tip = In due, chi fa il primo 6 vince { $first } corse su 100.
param-laps = Giri della stella

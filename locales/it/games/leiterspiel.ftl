title = Il gioco delle scale
reminder =
    Lancia e avanza; le scale fanno salire e scendere.
    Vince chi arriva al 100 con un lancio esatto.
goal = Raggiungi per primo la casella 100.
setup = Ognuno mette la sua pedina sulla partenza, prima della casella 1.
turn = Lancia il dado una volta e avanza di altrettante caselle. Su una casella c'è posto per tutti; non si cattura.
rule-ladder =
    Se ti fermi a un capo di una scala, vai subito all'altro: dal basso sali, dall'alto scendi. Poi il tuo turno
    finisce.
    .title = Scale
rule-pause = Se ti fermi sulla casella 3, con le due barre, salti due turni.
    .title = Pausa
end =
    Vinci se arrivi esattamente sulla casella 100. Se il lancio è troppo alto, arrivi in fondo e torni indietro dei
    passi che avanzano.
example-1 = Anna fa 3 e sale da 36 a 55. Beat arriva sul 68 e deve scendere a 47.
say-moves = { $player } va sulla casella { $to }.
say-climbs = { $player } prende la scala fino alla casella { $to }.
say-waits = { $player } salta il turno.
tip = Sulla casella 99 non sei più vicino alla vittoria che sulla 95.
    .more = Dalla 95 alla 99 vinci con un solo numero, e in media ti servono { $throws } lanci.

title = Meier
reminder =
    Lancia al coperto e dichiara di più, o scopri.
    Da 31 a 65, poi le pariglie, infine 21: Meier.
goal = Bluffa senza farti scoprire e smaschera gli altri.
turn =
    Chi comincia lancia al coperto sul sottobicchiere, guarda di nascosto e dichiara un valore, vero o falso.
    Poi il bicchiere passa con cautela a sinistra. Quando lo ricevi, credi alla dichiarazione oppure scopri i dadi.

    Se ci credi, dichiara un valore più alto e passa il bicchiere. Prima puoi rilanciare; puoi guardare solo un
    lancio tuo. A un Meier puoi rispondere "Meier anch'io"; il giocatore seguente deve allora scoprire.
rule-values = Il dado più alto dà le decine, l'altro le unità: 31, 32, 41 e così via fino a 65. Seguono le pariglie da 1 a 6 e, in cima, il 21, il Meier.
    .title = Valori
rule-lift =
    Se i dadi valgono meno del dichiarato, prende un trattino chi ha dichiarato per ultimo; altrimenti chi ha scoperto.
    Anche dichiarare un valore che non esiste costa un trattino. Chi prende il trattino ricomincia.
    .title = Scoprire
end = Perde chi arriva per primo a { $limit } trattini.
example-1 = Anna dichiara onestamente 54. Beat le crede, fa un lancio troppo basso e dichiara 62. Chiara scopre: il trattino va a Beat.
choice-call = { $player } dichiara { $value ->
    [11] pariglia di uno
    [22] pariglia di due
    [33] pariglia di tre
    [44] pariglia di quattro
    [55] pariglia di cinque
    [66] pariglia di sei
    [21] Meier
   *[other] { $value }
}.
choice-act = { $player } { $value ->
    [lift] scopre i dadi.
    [pass] ci crede e non tocca i dadi.
    [blind] ci crede e rilancia senza guardare.
   *[look] ci crede, rilancia e guarda.
}
say-matched = { $player } dice "Meier anch'io".

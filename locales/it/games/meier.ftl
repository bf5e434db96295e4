title = Meier
reminder =
    Dichiara di più o scopri: da 31 a 65, le pariglie,
    poi 21. Perde chi arriva a { $limit } trattini.
goal = Bluffa e smaschera gli altri.
turn =
    Lancia sotto il bicchiere, guarda di nascosto e dichiara un valore, vero o falso. Passa i dadi, coperti, a sinistra.

    Il vicino li scopre, oppure dichiara di più e li passa. Prima può rilanciarli; se non lo fa, non può guardarli. Solo
    il Meier si può ripetere ("Meier anch'io"); poi si deve scoprire.
rule-values =
    Il dado più alto dà le decine: 31, 32, 41 … 65. Seguono le pariglie, da uno a sei, e sopra tutti il 21, il Meier.
    .title = Valori
rule-lift =
    Chi ha dichiarato troppo prende un trattino; altrimenti lo prende chi ha scoperto. Chi lo prende riparte. Costa un
    trattino anche un valore non valido ("55" per "pariglia di cinque").
    .title = Scoprire
end = Perde chi arriva a { $limit } trattini.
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
tip = Da { $doubt } in su diffida: meno di un lancio su due vale così tanto.
    .more = Solo un lancio su { $one_in } è un Meier.
    .unit = Lanci che valgono almeno tanto, su 100
param-limit = Trattini per la sconfitta

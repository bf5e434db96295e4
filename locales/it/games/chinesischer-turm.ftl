title = La torre cinese
reminder =
    L'imperatore punta dadi sul crollo della torre.
    Vince l'ultimo ad avere dadi.
goal = La torre del mago traballa! Resta l'unico ad avere dadi.
setup =
    Ognuno prende { $share } dadi di un colore. Chi comincia è l'imperatore.
turn =
    Se sei l'imperatore, scommetti che la torre cadrà: punta uno o più dei tuoi dadi e lanciali con quelli al centro.
    Gli altri impilano a turno un dado: uno di quelli lanciati, così com'è, o uno dei propri, girato a piacere. Vanno
    usati tutti i dadi lanciati, e ogni avversario ne aggiunge di suoi quanti ne hai puntati, finché ne ha.
rule-bet =
    Se la torre finita regge mentre contate fino a dieci, la tua puntata resta al centro. Gli altri riprendono i loro
    dadi, più uno del proprio colore dal centro, se c'è. Se la torre cade, riprendi la puntata, e chi aveva già impilato
    dadi suoi ne lascia uno al centro. Poi diventa imperatore il primo alla tua sinistra che ha ancora dadi.
    .title = La scommessa
end =
    Dopo { $hands } scommesse comincia la finale: i dadi persi non tornano più. Se la torre cade, solo chi ha costruito
    per ultimo perde un dado, che va nel sacchetto. Vince l'ultimo ad avere dadi.
example-1 = L'imperatrice Anna punta 2 dadi, quindi la torre ne richiede 6. Al quinto crolla: Beat e Chiara perdono un dado a testa.
example-3 = Anna punta un dado. La torre crolla: Beat e Chiara ne perdono uno a testa.
example-5 = Dario mette un suo dado sul 2 e sul 5 di Anna. La torre crolla: solo lui ne perde uno.
item-tower-die = { $count } dadi dello stesso colore (meglio se irregolari)
choice-wager = { $player } è sul trono e punta { $value }.
choice-own = { $value ->
    [true] { $player } prende un dado suo.
   *[false] { $player } prende un dado lanciato.
}
attempt-stack = { $success ->
    [true] { $player } costruisce, e la torre regge.
   *[false] { $player } costruisce, e la torre crolla.
}
say-height = La torre richiede { $n } dadi.
say-owned = { $who } ne ha ancora { $n }.
name-own = Prendere un dado proprio
name-wager = Puntata dell'imperatore
param-hands = Scommesse prima della finale
param-share = Dadi a testa

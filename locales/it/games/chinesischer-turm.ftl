title = La torre cinese
reminder =
    L'imperatore punta dadi, gli altri costruiscono.
    Vince l'unico che ha ancora dadi.
goal = Resta l'unico ad avere dadi del tuo colore.
setup = Ognuno prende { $share } dadi dello stesso colore. Chi comincia fa l'imperatore e riceve il sacchetto.
turn =
    Da imperatore punta uno o più dei tuoi dadi e lanciali con tutti quelli che sono al centro. Gli altri alzano una torre, un dado
    a testa a turno: uno di quelli lanciati, così com'è caduto, o uno dei loro, girato come vogliono. Nella torre vanno
    tutti i dadi lanciati e, per ciascuno, tanti dei suoi quanti ne hai puntati, se li ha.
rule-bet =
    Se la torre regge mentre contate fino a dieci, la tua puntata resta al centro. Gli altri riprendono i loro dadi, più uno del loro colore dal
    centro, se c'è. Se cade, riprendi la puntata; chi ha già usato dadi propri ne lascia uno al centro.
    Diventa poi imperatore il prossimo che ha ancora dadi.
    .title = La scommessa
end = Se uno solo ha ancora dadi, vince. Altrimenti dopo { $hands } giri vince chi ne ha di più; in caso di parità la vittoria è condivisa.
example-1 = L'imperatrice Anna punta 2 dadi, quindi la torre ne richiede 6. Al quinto crolla: Beat e Chiara perdono un dado a testa.
item-tower-die = { $count } dadi dello stesso colore (meglio se irregolari)
choice-wager = { $player } fa l'imperatore e punta { $value }.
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

title = Morra dei fiammiferi
reminder =
    Quanti fiammiferi in tutti i pugni? Chi indovina
    ne scarta uno. Perde l'ultimo che ne ha ancora.
goal = Indovina e liberati così dei tuoi fiammiferi.
setup = Ognuno riceve { $matches } fiammiferi.
turn =
    Senza farti vedere, chiudi nel pugno quanti vuoi dei tuoi fiammiferi, anche nessuno, e posa il pugno sul tavolo. A
    turno ognuno dice quanti fiammiferi ci sono in tutti i pugni insieme. Non si può ripetere un numero già detto; è
    permesso bluffare.

    Aprite i pugni. Chi ha indovinato la somma scarta un suo fiammifero e apre il giro successivo. Se nessuno indovina,
    lo apre chi ha parlato per secondo.
end = Chi resta senza fiammiferi è salvo, e al suo posto apre il vicino di sinistra. L'ultimo rimasto perde.
example-1 = Nei pugni ci sono 3 fiammiferi. Beat ha indovinato: ne scarta uno e apre il giro seguente.
choice-fist = { $player } ne nasconde { $value }.
say-total = Si aprono i pugni. Somma: { $n }.
say-right = { $who } ha indovinato e scarta un fiammifero.
play-out = { $player } si salva.
play-reveal = { "" }
tip = In tre, al primo giro, di' quanti fiammiferi hai nel pugno più { $matches }.
    .more = Se gli altri due scelgono a caso, è la loro somma più frequente.
    .unit = Somma di due pugni, su 100 giri

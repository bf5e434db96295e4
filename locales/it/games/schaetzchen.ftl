title = Morra dei fiammiferi
reminder =
    Nascondi i fiammiferi e indovina la somma.
    Chi indovina ne scarta uno. L'ultimo perde.
goal = Indovina e liberati così dei tuoi fiammiferi.
setup = Ognuno riceve { $matches } fiammiferi.
turn =
    Sotto il tavolo chiudi nel pugno quanti fiammiferi vuoi, anche nessuno, e metti il pugno sul tavolo.
    A turno ognuno dice quanti fiammiferi ci sono in tutti i pugni insieme. Non si può ripetere un numero già detto;
    è permesso bluffare.

    Aprite i pugni. Chi ha indovinato la somma scarta un suo fiammifero e parla per primo nel giro seguente.
    Se nessuno indovina, comincia il giocatore successivo.
end = Chi resta senza fiammiferi è salvo, e comincia il successivo. L'ultimo rimasto perde.
example-1 = Nei pugni ci sono 3 fiammiferi. Beat ha indovinato: ne scarta uno e apre il giro seguente.
choice-fist = { $player } ne nasconde { $value }.
say-total = Si aprono i pugni. Somma: { $n }.
say-right = { $who } ha indovinato e scarta un fiammifero.
play-out = { $player } si salva.
play-reveal = { "" }

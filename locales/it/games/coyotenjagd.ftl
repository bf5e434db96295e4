title = Caccia al coyote
reminder =
    Il coyote ha due lanci di vantaggio. Se è preso,
    paga le miglia mancanti; se ne fa { $miles }, vince.
goal = Caccia nel Far West: nei panni del coyote, sfuggi alla muta e prendi la tua parte di bottino.
setup =
    Ognuno riceve { $miles } gettoni e fa una volta il coyote; il suo vicino di sinistra lancia per la muta. Entrambi
    mettono una pedina sullo 0.
turn =
    Per ogni puntino del dado la pedina avanza di un miglio. Quando sei il coyote hai due lanci di vantaggio. Poi tu e
    la muta lanciate a turno una volta ciascuno, prima la muta.

    Se percorri { $miles } miglia, sei in salvo. Se prima la muta ti raggiunge o ti supera, sei preso e metti nel piatto
    un gettone per ogni miglio che ti manca.
end =
    Quando tutti hanno fatto il coyote, quelli che si sono salvati vincono e si dividono il piatto; l'avanzo resta nel
    piatto. Se non si è salvato nessuno, nessuno vince e ognuno riprende i suoi gettoni.
say-escaped = { $player } percorre { $n } miglia e si mette in salvo.
say-caught = La muta raggiunge { $player } al miglio { $n }.
example-1 = Anna fugge con 4 e 3, la muta la segue con 5. Anna avanza solo di 2 e viene presa al miglio 9. Paga 26 gettoni.
tip = Con almeno { $enough } miglia di vantaggio il coyote si salva il più delle volte.
    .more = Non è mai al sicuro: anche dopo due sei viene preso { $caught } volte su 100.
    .unit = Fughe riuscite su 100, in base al vantaggio

# For a game that is `like` this one, and has a table in place of the track.
row-fled = Coyote
row-chased = Muta
row-paid = Pagato
param-miles = Miglia da percorrere

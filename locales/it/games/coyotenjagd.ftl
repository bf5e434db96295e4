title = Caccia al coyote
reminder =
    Due lanci di vantaggio, poi uno a testa.
    Preso prima di { $miles }? Paga le miglia mancanti.
goal = Nei panni del coyote, sfuggi alla muta e prendi la tua parte di bottino.
setup = Ognuno riceve { $miles } gettoni e fa una volta il coyote; il suo vicino di sinistra lancia per la muta.
turn =
    Ogni punto del dado è un miglio. Da coyote hai due lanci di vantaggio. Poi tu e la muta lanciate a turno una volta
    ciascuno, prima la muta.

    Se percorri { $miles } miglia, sei in salvo. Se prima la muta ti raggiunge o ti supera, sei preso e metti nel piatto
    un gettone per ogni miglio che ti manca.
end =
    Quando tutti hanno fatto il coyote, quelli che si sono salvati vincono e si dividono il piatto; l'eventuale resto
    rimane lì. Se non si è salvato nessuno, nessuno vince e ognuno riprende i suoi gettoni.
row-fled = Coyote
row-chased = Muta
row-paid = Pagato
say-escaped = { $player } percorre { $n } miglia e si mette in salvo.
say-caught = La muta raggiunge { $player } al miglio { $n }.
example-1 = Anna fugge con 4 e 3, la muta la segue con 5. Anna avanza solo di 2 e viene presa al miglio 9. Paga 26 gettoni.
play-note = { "" }

title = Diecimila
reminder =
    Tieni dadi che fanno punti, o il turno vale zero.
    Servono { $least } per fermarsi, { NUMBER($target) } per finire.
goal = Totalizza { NUMBER($target) } punti.
turn =
    Lancia sei dadi e mettine da parte almeno uno che fa punti. Continua così con gli altri, oppure fermati e segna i
    punti. Per fermarti, il turno deve valere almeno { $least }{ $entry ->
        [0] .
       *[other] ; la prima volta, almeno { $entry }.
    }

    Se un lancio non fa punti, perdi tutto il turno e segni 0. Se hai messo da parte tutti i dadi, puoi rilanciarli e
    continuare a sommare.
rule-points =
    Si combinano solo i dadi dello stesso lancio. Ogni altro dado uguale raddoppia il valore di un tris.

    | [1] | 100 |
    | [5] | 50 |
    | [1][1][1] | 1000 |
    | [2][2][2] … [6][6][6] | 200 … 600 |
    | [1][2][3] … [6] | { $straight } |
    | Tre coppie diverse | { $pairs } |
    .title = Punti
end =
    Quando qualcuno arriva a { NUMBER($target) } punti, finite il giro. Vince il totale più alto; a parità la vittoria è condivisa.
say-counts = Vale { $n }: il turno è a { $total }.
say-nothing = Nessun dado fa punti: { $player } perde i punti di questo turno.
reference-points = Punti
reference-triples = Tris
reference-more = Oltre il tris
example-1 = Anna tiene 100, poi 450, e si ferma a 550. Beat ha 500, rilancia e li perde.
tip = Attenzione con tre soli dadi: { $three } lanci su 100 non fanno punti.
    .more = Con tutti e sei i dadi sono solo { $six } su 100.
    .unit = Lanci su 100 che non fanno punti
param-least = Punti richiesti per fermarsi
param-entry = Punti richiesti la prima volta
param-straight = Punti per la scala
param-pairs = Punti per tre coppie

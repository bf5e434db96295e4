title = Zehntausend
reminder =
    Leg zählende Würfel heraus, sonst verfällt dein Zug. Ab { $least } Punkten
    im Zug darfst du aufhören. Das Ziel sind { NUMBER($target) } Punkte.
goal = Sammle { NUMBER($target) } Punkte.
turn =
    Wirf sechs Würfel und leg mindestens einen heraus, der zählt. Würfle mit den übrigen ebenso weiter oder hör auf und
    trag die Punkte ein. Dazu braucht der Zug mindestens
    { $least }{ $entry ->
        [0] .
       *[other] , beim ersten Eintrag mindestens { $entry }.
    }

    Zählt in einem Wurf nichts, verfällt der ganze Zug: Schreib 0. Liegen alle sechs draußen, darfst du mit allen
    weiterwürfeln und weiterzählen.
rule-points =
    Kombiniere nur Würfel desselben Wurfs. Jeder weitere gleiche Würfel verdoppelt einen Drilling.

    | [1] | 100 |
    | [5] | 50 |
    | [1][1][1] | 1000 |
    | [2][2][2] … [6][6][6] | 200 … 600 |
    | [1][2][3] … [6] | { $straight } |
    | Drei verschiedene Paare | { $pairs } |
    .title = Punkte
end =
    Hat jemand { NUMBER($target) } Punkte, spielt ihr die Runde zu Ende. Der höchste Stand gewinnt; bei Gleichstand teilt ihr den
    Sieg.
say-counts = Das bringt { $n }, der Zug steht bei { $total }.
say-nothing = Nichts zählt: { $player } verliert die Punkte dieses Zugs.
reference-points = Punkte
reference-triples = Drillinge
reference-more = Mehr Gleiche
example-1 = Anna legt 100 heraus, dann 450, und hört bei 550 auf. Beat hat 500, würfelt weiter und verliert sie.
tip = Vorsicht mit nur drei Würfeln: { $three } von 100 Würfen bringen nichts.
    .more = Mit allen sechs Würfeln sind es nur { $six } von 100.
    .unit = Würfe von 100, die nichts bringen
param-least = Nötige Punkte zum Aufhören
param-entry = Punkte für den ersten Eintrag
param-straight = Punkte für die Straße
param-pairs = Punkte für drei Paare

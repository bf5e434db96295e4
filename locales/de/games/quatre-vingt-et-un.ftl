title = Vier-zwei-eins
reminder =
    Der Schlechteste nimmt so viele Marken, wie der beste Wurf zählt.
    Ist der Topf leer, gewinnt, wer zuerst keine mehr hat.
goal = Werde als Erster deine Marken los.
turn =
    Reihum wirft jeder drei Würfel. Der Schlechteste bekommt so viele Marken, wie der beste Wurf zählt, höchstens alle
    des Gebers, und beginnt neu. Bei Gleichstand entscheidet ein Stechwurf, wer gibt oder nimmt; die Anzahl bleibt.
rule-ranking =
    | Wurf, bester zuerst | Marken |
    |---|---|
    | [4][2][1] | { $top } |
    | [1][1][1] | 7 |
    | [1][1][6] > [6][6][6] | 6 |
    | … [1][1][2] > [2][2][2] | … 2 |
    | [6][5][4] … [3][2][1] | 2 |
    | [6][6][5] … [2][2][1] | 1 |

    Die vorletzte Zeile zeigt die Straßen. Alles andere liest du als Zahl, von 665 bis zur Nénette, 221.
    .title = Rangfolge
rule-phases =
    Beim Aufladen hat jeder einen Wurf, und der Topf gibt seine { $stock } Marken ab. Ist er leer, folgt das Abladen:
    Nun gibt der Beste. Wer beginnt, hat bis zu drei Würfe, die anderen nicht mehr als er. Lass liegen, was du willst.
    .title = Aufladen und Abladen
end =
    Wer bei leerem Topf keine Marken hat, ist fertig. Wer zuerst fertig ist, gewinnt (auch mehrere); der Letzte verliert.
label-pot = Topf
label-charge = Aufladen
label-decharge = Abladen
legend-crown = Bester Wurf
legend-sad = Schlechtester Wurf
example-1 = Abladen: Annas 4-2-1 schlägt Beats 1-1-6. Sie gibt ihm 10 Marken.
say-rampo = Gleichstand: Es wird gestochen.
say-decharge = Der Topf ist leer, das Abladen beginnt.
play-out = { $player } ist gerettet.
tip = Lass 4 und 1 liegen: Zwei Nachwürfe bringen die 2 in { $twice } von 100 Fällen.
    .unit = Versuche von 100 mit 4-2-1
param-stock = Marken im Spiel
param-top = Marken für den besten Wurf

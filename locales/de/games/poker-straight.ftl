title = Poker-Straight
reminder =
    Bis zu drei Würfe für drei Zahlen in Folge. Die höchste Folge nimmt
    den Topf, bei gleichen die schnellere. Die meisten Marken gewinnen.
goal = Gewinne den Topf mit der höchsten Folge.
setup = Jeder bekommt { $coins } Marken.
turn =
    Vor jeder Runde legt jeder { $stake ->
        [one] eine Marke
       *[other] { $stake } Marken
    } in den Topf; wer das nicht kann, { $stake ->
        [one] scheidet aus
       *[other] zahlt, was er hat, und scheidet aus
    }. Würfle bis zu dreimal und lass vor jedem
    neuen Wurf liegen, was du willst. Es zählen nur drei Zahlen in Folge, von 1-2-3 bis 4-5-6. Notiere die höchste Zahl
    der Folge und daneben die Zahl deiner Würfe.

    Wer die höchste Folge hat, nimmt den Topf. Bei gleichen Folgen liegt vorn, wer weniger Würfe gebraucht hat. Liegen
    dann noch zwei gleichauf, teilen sie, und ein Rest bleibt liegen. Sind es mehr als zwei oder hat niemand eine Folge,
    bleibt der ganze Topf für die nächste Runde liegen.
end =
    Die Partie endet nach { $rounds } Runden oder sobald nur einer übrig ist. Wer die meisten Marken hat, gewinnt; der
    Topf zählt nicht mit. Bei Gleichstand teilt ihr den Sieg. Scheiden alle aus, gewinnt niemand.
example-1 =
    Anna lässt 4 und 5 liegen und bekommt die 3 dazu. Beat braucht drei Würfe, doch seine Folge ist höher, und er nimmt
    den Topf.
row-straights = Höchste Zahl der Folge, dann Würfe
play-note = { "" }
tip = Lass lieber 4 und 5 liegen als 5 und 6: Dann passen zwei Zahlen dazu.
    .more = Mit zwei weiteren Würfen gelingt die Folge so in { $open } statt { $closed } von 100 Zügen.
    .unit = Folgen in 100 Zügen

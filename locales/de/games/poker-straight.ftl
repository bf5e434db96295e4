title = Poker-Straight
reminder =
    Bis zu drei Würfe für drei Zahlen in Folge.
    Die höchste Folge gewinnt, bei gleichen die schnellere.
goal = Gewinne den Topf mit der höchsten Folge.
setup = Jeder bekommt { $coins } Marken.
turn =
    Vor jeder Runde legt jeder { $stake ->
        [one] eine Marke
       *[other] { $stake } Marken
    } in den Topf; wer das nicht kann, gibt seinen Rest und scheidet aus. Würfle bis zu dreimal und lass vor jedem neuen Wurf liegen, was du willst.
    Es zählen nur drei Zahlen in Folge, von 1-2-3 bis 4-5-6. Notiere die Folge und daneben die Zahl deiner Würfe.

    Die höchste Folge nimmt den Topf; bei gleichen die mit weniger Würfen. Liegen zwei gleichauf, teilen sie, und ein Rest bleibt liegen.
    Sind es mehr, oder hat niemand eine Folge, bleibt der ganze Topf stehen.
end = Nach { $rounds } Runden, oder sobald nur einer übrig ist, gewinnt, wer die meisten Marken hat. Der Topf zählt für niemanden; bei Gleichstand teilt ihr den Sieg. Scheiden alle aus, gewinnt niemand.
example-1 = Anna lässt 4 und 5 liegen und bekommt die 3 dazu. Beat braucht drei Würfe, doch seine Folge ist höher und nimmt den Topf.

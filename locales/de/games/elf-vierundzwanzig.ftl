title = 11 – 24
reminder =
    Wirf unter 11 oder über 24: Der Abstand ist deine Trumpfzahl.
    Wirf sie dann möglichst oft. Die meisten Punkte gewinnen.
goal = Erwürfle dir eine hohe Trumpfzahl und wirf sie dann möglichst oft.
turn =
    In der ersten Runde wirfst du fünf Würfel bis zu { $throws }-mal. Was du liegen lässt, bleibt liegen; aufhören
    darfst du jederzeit. Deine Trumpfzahl ist der Abstand deiner Summe zur 11 oder zur 24, je nachdem, was näher liegt.
    Summen unter 11 oder über 24 führen zu Pluspunkten, die dazwischen zu Minuspunkten.
    Mit genau 11 oder 24 scheidest du aus.

    In der zweiten Runde wirfst du wieder alle fünf. Jeder Würfel mit deiner Trumpfzahl ist ein Treffer: Leg ihn
    beiseite und wirf die übrigen, bis ein Wurf keinen Treffer bringt. Liegen alle fünf beiseite, machst du mit allen
    weiter. Jeder Treffer bringt seine Augen als Plus- oder Minuspunkte. Hast du in der ersten Runde nur einmal
    geworfen, zählt alles doppelt.
end = Wer noch dabei ist und die meisten Punkte hat, gewinnt; bei Gleichstand teilt ihr den Sieg. Scheiden alle aus, gewinnt niemand.
example-1 =
    Anna hört sofort auf: Ihre Trumpfzahl 1 zählt doppelt. Beat braucht zwei Würfe für die Trumpfzahl 2, trifft sie
    zweimal und gewinnt.
example-4 = Anna kommt auf 28, also ist 4 ihre Trumpfzahl. In der zweiten Runde trifft sie dreimal: 12 Punkte.
row-trumps = Trumpfzahl
row-factors = Faktor
hint-factors = doppelt nach nur einem Wurf
row-hits = Treffer
row-points = Punkte
play-note = { "" }
say-trump = Die Trumpfzahl ist { $n }{ $factor ->
    [2] , und sie zählt doppelt
   *[other] { "" }
}.
hint-trumps = minus bei 12 bis 23
tip = Leg dich früh fest: Sammle nur 5 und 6 oder nur 1 und 2.
    .more = So landest du in { $plus } von 100 Partien unter 11 oder über 24.
    .unit = Deine Summe in 100 Partien

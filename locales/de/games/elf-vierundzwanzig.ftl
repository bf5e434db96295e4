title = 11 – 24
reminder =
    Der Abstand unter 11 oder über 24 ist dein Trumpf.
    Wirf ihn dann so oft wie möglich.
goal = Erwürfle dir einen hohen Trumpf und wirf ihn dann möglichst oft.
turn =
    In der ersten Runde hast du mit fünf Würfeln bis zu { $throws } Würfe. Was du liegen lässt, bleibt liegen; aufhören darfst du jederzeit.
    Dein Trumpf ist der Abstand deiner Summe zur 11 oder zur 24, je nachdem, was näher liegt. Unter 11 und über 24 zählt er plus, dazwischen
    minus. Mit genau 11 oder 24 scheidest du aus.

    In der zweiten Runde wirfst du alle fünf, legst jeden Trumpf beiseite und wirfst die übrigen, bis ein Wurf keinen bringt. Liegen alle
    fünf beiseite, machst du mit allen weiter. Jeder Treffer zählt deinen Trumpf, plus oder minus. Hast du in der ersten Runde nur einmal
    geworfen, zählt alles doppelt.
end = Wer noch dabei ist und die meisten Punkte hat, gewinnt; bei Gleichstand teilt ihr den Sieg. Scheiden alle aus, gewinnt niemand.
example-1 = Anna hört sofort auf: Ihr Trumpf 1 zählt doppelt. Beat braucht zwei Würfe für den Trumpf 2, trifft ihn zweimal und gewinnt.
row-trumps = Trumpf
row-factors = Faktor
hint-factors = doppelt nach nur einem Wurf
row-hits = Treffer
row-points = Punkte
play-note = { "" }
say-trump = Der Trumpf ist { $n }{ $factor ->
    [2] , und er zählt doppelt
   *[other] { "" }
}.

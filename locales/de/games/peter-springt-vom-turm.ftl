title = Peter springt vom Turm
reminder =
    Zwei Würfel unter den Becher, einen herunterschnipsen.
    Summe mal Springer: Das { $high ->
        [false] kleinste
       *[true] größte
    } Ergebnis gewinnt.
goal = Lass Peter so vom Turm springen, dass das beste Ergebnis herauskommt.
turn =
    Schüttle zwei Würfel im Becher, stülpe ihn um und lass ihn stehen: Das ist der Turm. Der dritte Würfel ist Peter. Leg ihn oben
    an die Kante und schnipse ihn hinunter. Heb nun den Becher und nimm die Summe der beiden Würfel mit Peters Augen mal.
end = War jeder einmal am Zug, gewinnt das größte Ergebnis; bei Gleichstand teilt ihr den Sieg.
variant-hoch =
    .title = Hoch
variant-niedrig = Das kleinste Ergebnis gewinnt.
    .title = Niedrig
    .goal = Lass Peter so vom Turm springen, dass das kleinste Ergebnis herauskommt.
    .end = War jeder einmal am Zug, gewinnt das kleinste Ergebnis; bei Gleichstand teilt ihr den Sieg.
example-1 = Anna hat viel unter dem Becher, doch Peter zeigt nur 2: macht 22. Beats Peter zeigt 5, und er gewinnt mit 25.

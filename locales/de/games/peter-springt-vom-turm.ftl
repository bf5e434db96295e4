title = Peter springt vom Turm
reminder =
    Zwei Würfel liegen unter dem Becher; schnipse den dritten herunter.
    Rechne ihre Summe mal seine Augen. Das { $high ->
        [false] kleinste
       *[true] größte
    } Ergebnis gewinnt.
goal = Lass Peter so vom Turm springen, dass das größte Ergebnis herauskommt.
turn =
    Schüttle zwei Würfel im Becher, stülpe ihn um und lass ihn stehen: Das ist der Turm. Der dritte Würfel ist Peter.
    Leg ihn oben auf den Becher, ganz an den Rand, und schnipse ihn hinunter. Heb nun den Becher und rechne: die Summe
    der beiden Würfel mal Peters Augen.
end = Waren alle einmal am Zug, gewinnt das größte Ergebnis; bei Gleichstand teilt ihr den Sieg.
variant-hoch =
    .title = Hoch
variant-niedrig = Das kleinste Ergebnis gewinnt.
    .title = Niedrig
    .goal = Lass Peter so vom Turm springen, dass das kleinste Ergebnis herauskommt.
    .end = Waren alle einmal am Zug, gewinnt das kleinste Ergebnis; bei Gleichstand teilt ihr den Sieg.
example-1 =
    Anna hat viel unter dem Becher, doch Peter zeigt nur 2: Das ergibt 22. Beats Peter zeigt 5, und er gewinnt mit 25.
row-result = Ergebnis
tip = Zeigt Peter eine Sechs, bringt das so viel wie zwei Sechsen im Becher.
    .more = Beides ergibt im Mittel { $jump } Punkte.

title = Stiche ansagen
reminder =
    { $jokers ->
        [true]
            Ansage getroffen: { $bonus } Punkte und 10 für jeden Stich.
            Sonst 10 Minuspunkte für jeden Stich zu viel oder zu wenig.
       *[false]
            Sag an, wie viele Stiche du machst. Jeder Stich zählt 1 Punkt.
            Triffst du deine Ansage genau, bekommst du { $bonus } dazu.
    }
goal = Sag in jeder Runde genau voraus, wie viele Stiche du machst.
rule-deal =
    Mischt jedes Mal alle 52 Karten, von der Zwei bis hinauf zum Ass. Die Zeile zeigt, wie viele jeder bekommt, und
    die Figur, wer gibt. Deckt die nächste Karte auf: Ihre Farbe ist Trumpf. Links vom Geber beginnend, sagen alle
    reihum ihre Stiche an, auch null. Tragt die Ansagen unter dem Fragezeichen ein. { $hook ->
        [true] Der Geber muss so ansagen, dass ihre Summe nicht der Zahl der Stiche entspricht.
       *[false] Ihre Summe ist beliebig.
    }

    Wer zuerst angesagt hat, spielt aus. Ihr müsst Farbe bedienen; wer das nicht kann, spielt eine beliebige Karte. Es
    sticht der höchste Trumpf, sonst die höchste Karte der ausgespielten Farbe. Wer den Stich macht, spielt wieder
    aus.
    .title = Eine Runde
rule-score =
    Tragt die Stiche unter dem Haken ein und schreibt den neuen Stand ins Kästchen. { $jokers ->
        [true] Eine genaue Ansage bringt { $bonus } Punkte und 10 für jeden Stich. Sonst kostet jeder Stich zu viel oder zu wenig 10 Punkte.
       *[false] Jeder Stich zählt 1 Punkt, auch bei falscher Ansage; eine genaue bringt { $bonus } dazu.
    } Übertragt den letzten Stand ins Feld mit der Krone. Der höchste gewinnt; bei Gleichstand teilt ihr den Sieg.
    .title = Wertung
variant-ab-und-auf =
    .title = Ab und auf
variant-sechzig =
    Zu den 52 Karten kommen vier hohe und vier niedrige Joker, die ihr jederzeit spielen dürft. Der erste hohe gewinnt
    den Stich; ein niedriger gewinnt nur als erster von lauter niedrigen. Wird ein hoher aufgedeckt, wählt der Geber
    den Trumpf. Bei einem niedrigen und in der letzten Runde gibt es keinen.
    .title = Mit 60 Karten
    .rule-jokers = { variant-sechzig }
rule-jokers =
    .title = Joker
column-bid = Ansage
column-tricks = Stiche
column-sum = Stand
legend-cards = Karten
legend-dealer = Geber
param-cards = Höchstzahl der Handkarten
param-bonus = Bonus für die richtige Ansage
param-hook = Ansagen dürfen nicht aufgehen

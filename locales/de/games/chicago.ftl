title = Chicago
reminder =
    { $high ->
        [false] Möglichst wenige Augen werfen.
       *[true] Die 1 zählt 100, die 6 zählt 60.
    }
    Wer vorlegt, bestimmt die Zahl der Würfe: höchstens drei.
goal = Nimm keine Streichhölzer, oder werde sie als Erster wieder los.
setup = In den Topf kommen zwei Streichhölzer pro Person, eines davon nehmt ihr wieder weg.
turn =
    Wer beginnt, legt vor: Er würfelt bis zu dreimal, die anderen höchstens so oft wie er. Vor jedem neuen Wurf lässt du liegen, was du willst.
    Fallen zwei Sechsen im selben Wurf und würfelst du weiter, darfst du eine zur 1 drehen; die andere kommt in den Becher.

    { $high ->
        [false] Alle Würfel zählen ihre Augen, und die niedrigste Summe ist die beste.
       *[true] Die 1 zählt 100, die 6 zählt 60, die übrigen ihre Augen. Die höchste Summe ist die beste.
    } Bei Gleichstand liegt vorn, wer früher gewürfelt hat. Der Schlechteste verliert die Runde und legt als Nächster vor.
rule-matches =
    Wer die Runde verliert, nimmt ein Holz. Sobald der Topf einmal leer ist, legt stattdessen der Beste jeder Runde eines zurück.
    Wer von da an keines hat, ist fertig.
    .title = Streichhölzer
rule-sharp =
    .title = Drei Einsen
end = Wer zuerst fertig ist, gewinnt, auch zu mehreren. Wer als Letzter übrig bleibt, verliert.
variant-hoch =
    .title = Hoch
variant-tief = Alle Würfel zählen nur ihre Augen, und die niedrigste Summe ist die beste.
    .title = Tief
    .turn = { turn }
variant-scharf = Wer mit drei Einsen stehen bleibt, legt seine Hölzer in den Topf und ist sofort fertig. Die Runde bricht ab, und der Nächste legt vor. Ihr könnt hoch oder tief spielen.
    .title = Scharf
    .rule-sharp =
        Wer mit drei Einsen stehen bleibt, legt seine Hölzer in den Topf und ist sofort fertig. Die Runde bricht ohne
        Verlierer ab, und der Nächste legt vor.
variant-sequenz = Wie scharf, doch gleich nach den drei Einsen kommen die Folgen: von 4-5-6 abwärts, im tiefen Spiel von 1-2-3 aufwärts.
    .title = Scharf mit Folgen
    .reminder =
        Drei Einsen schlagen eine Folge, eine Folge schlägt jede Summe.
        Wer vorlegt, bestimmt die Zahl der Würfe: höchstens drei.
    .turn =
        Wer beginnt, legt vor: Er würfelt bis zu dreimal, die anderen höchstens so oft wie er. Vor jedem neuen Wurf lässt du liegen, was du willst.
        Fallen zwei Sechsen im selben Wurf und würfelst du weiter, darfst du eine zur 1 drehen; die andere kommt in den Becher.

        Am besten sind drei Einsen. Dann kommen die Folgen, { $high ->
            [false] von 1-2-3 aufwärts bis 4-5-6. Bei anderen Würfen zählen die Augen, und die niedrigere Summe ist besser.
           *[true] von 4-5-6 abwärts bis 1-2-3. Bei anderen Würfen zählt die 1 als 100, die 6 als 60, der Rest seine Augen; die höhere Summe ist besser.
        } Bei Gleichstand liegt vorn, wer früher gewürfelt hat. Der Schlechteste verliert die Runde und legt als Nächster vor.
    .rule-sharp = { variant-scharf.rule-sharp }
example-1 = Anna dreht eine ihrer Sechsen zur 1 und legt 165 in zwei Würfen vor. Beat kommt in zwei Würfen nur auf 164 und nimmt ein Holz.
choice-flip = { $player } { $value ->
    [true] dreht eine 6 zur 1.
   *[false] dreht keine 6 um.
}
say-result = { $player } hat { $n } im { $throws }. Wurf.
say-chicago = Chicago!
say-takes = { $who } nimmt ein Holz und hat jetzt { $n }.
say-returns = { $who } legt { $n ->
    [0] das letzte Holz zurück
   *[other] ein Holz zurück und hat noch { $n }
}.
play-out = { $player } ist fertig.
name-flip = Eine 6 umdrehen

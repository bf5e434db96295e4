title = Chicago
reminder =
    { $high ->
        [false] Je weniger Augen, desto besser. Wirf höchstens so oft wie der Erste.
       *[true] Die 1 zählt 100, die 6 zählt 60. Wirf höchstens so oft wie der Erste.
    }
    Der Schlechteste nimmt ein Holz. Wer zuletzt noch Hölzer hat, verliert.
goal = Bleib nicht auf Hölzern sitzen.
setup = Legt pro Person zwei Hölzer in den Topf und nehmt dann eines heraus.
turn =
    Wer vorlegt, würfelt bis zu dreimal, die anderen höchstens so oft wie er. Lass liegen, was du willst. Fällt [6][6],
    darfst du eine Sechs zur [1] drehen, wenn du die andere neu wirfst.

    { $high ->
        [false] Alle Würfel zählen ihre Augen, und die niedrigste Summe ist die beste.
       *[true] Die 1 zählt 100, die 6 zählt 60, die übrigen ihre Augen. Mehr ist besser.
    } Bei Gleichstand liegt der Frühere vorn. Der Schlechteste legt neu vor.
rule-matches =
    Der Schlechteste nimmt ein Holz. Ist der Topf geleert, legt fortan nur der Beste eines zurück. Wer dann keines
    hat, ist gerettet und hört auf.
    .title = Streichhölzer
rule-sharp =
    .title = Drei Einsen
end = Wer zuerst gerettet ist, gewinnt. Wer übrig bleibt, verliert.
variant-hoch =
    .title = Hoch
variant-tief = Es zählen nur die Augen; die niedrigste Summe ist die beste.
    .title = Tief
    .turn = { turn }
variant-scharf = Mit [1][1][1] gibst du deine Hölzer zurück und bist gerettet. Der Nächste legt neu vor.
    .title = Scharf
    .rule-sharp =
        Wer seinen Zug mit drei Einsen beendet, legt seine Hölzer in den Topf und ist sofort gerettet. Die Runde bricht
        ohne Verlierer ab, und der Nächste legt vor.
variant-sequenz = Zudem schlägt eine Folge jede Summe außer [1][1][1]. Die beste ist 4-5-6 (tief: 1-2-3).
    .title = Scharf mit Folgen
    .reminder =
        Drei Einsen schlagen eine Folge, eine Folge schlägt jede Summe.
        Der Schlechteste nimmt ein Holz. Wer zuletzt noch Hölzer hat, verliert.
    .turn =
        Wer vorlegt, würfelt bis zu dreimal, die anderen höchstens so oft wie er. Lass liegen, was du willst. Fällt [6][6], darfst du eine Sechs zur [1] drehen, wenn du die andere neu wirfst.

        Am besten sind drei Einsen. Dann kommen die Folgen, { $high ->
            [false] von 1-2-3 aufwärts bis 4-5-6. Bei anderen Würfen zählen die Augen, und die niedrigere Summe ist besser.
           *[true] von 4-5-6 abwärts bis 1-2-3. Bei anderen Würfen zählt die 1 als 100, die 6 als 60, der Rest seine Augen; die höhere Summe ist besser.
        } Bei Gleichstand liegt der Frühere vorn. Der Schlechteste legt neu vor.
    .rule-sharp = { variant-scharf.rule-sharp }
example-1 = Anna dreht eine 6 zur 1 und legt 165 vor. Beat hat 164 und nimmt ein Holz.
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
play-out = { $player } ist gerettet.
name-flip = Eine 6 umdrehen
tip = Eröffnest du mit 1 und 6, hör auf: Höchstens { $beaten } von 100 Würfen sind besser.
param-high = Hoch würfeln gewinnt

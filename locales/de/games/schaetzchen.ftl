title = Knobeln I: Schätzchen
reminder =
    Nehmt Hölzer in die Faust und ratet reihum die Summe. Wer trifft,
    legt eines weg. Wer als Letzter noch Hölzer hat, verliert.
goal = Rate richtig und werde so deine Hölzer los.
setup = Jeder bekommt { $matches } Streichhölzer.
turn =
    Nimm unter dem Tisch beliebig viele deiner Hölzer in die Faust, auch keines, und leg die Faust auf den Tisch. Reihum
    rät jeder, wie viele Hölzer in allen Fäusten zusammen stecken. Keine Zahl darf zweimal genannt werden; Bluffen ist
    erlaubt.

    Öffnet die Fäuste. Wer die Summe getroffen hat, legt eines seiner Hölzer weg und rät in der nächsten Runde zuerst.
    Trifft niemand, beginnt, wer diesmal als Zweiter geraten hat.
end = Wer kein Holz mehr hat, ist gerettet, und sein linker Nachbar rät zuerst. Wer als Letzter übrig bleibt, verliert.
example-1 = In den Fäusten stecken 3 Hölzer. Beat hat richtig geraten: Er legt eines weg und beginnt die nächste Runde.
choice-fist = { $player } versteckt in der Faust: { $value }.
say-total = Die Fäuste öffnen sich. Summe: { $n }.
say-right = { $who } hat richtig geraten und legt ein Holz weg.
play-out = { $player } ist gerettet.
play-reveal = { "" }
tip = Zu dritt: Nenne in der ersten Runde { $matches } mehr, als du in der Faust hast.
    .more = Wählen die anderen zufällig, ist das ihre häufigste Summe.
    .unit = Summe der anderen in 100 Runden

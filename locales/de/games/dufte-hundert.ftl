title = Dufte Hundert
reminder =
    { $flip ->
        [true] Augen addieren, beim Pasch malnehmen. Wende eine Sieben zum Pasch.
       *[false] Augen addieren, bei einem Pasch malnehmen.
    }
    Wer zuerst { $target } Punkte hat, gewinnt.
goal = Erreiche als Erster { $target } Punkte.
turn =
    Wirf beide Würfel einmal und zähle die Augen zu deinen Punkten dazu. Bei einem Pasch multiplizierst du die beiden
    Zahlen stattdessen: Zwei Sechsen bringen 36 Punkte, zwei Einsen nur 1.
end = Wer { $target } Punkte oder mehr hat, gewinnt sofort.
variant-standard =
    .title = Einfach
variant-wenden = Ist die Summe 7, darfst du einen Würfel auf die Gegenseite wenden und hast einen Pasch: Aus 3 und 4 werden 16 Punkte. Übersiehst du das, schreibst du nur die Summe, und wer es zuerst bemerkt, bekommt die Punkte für den Pasch.
    .title = Wenden
    .turn =
        { turn }

        { variant-wenden }
say-flipped = { $player } wendet einen Würfel auf die { $n }.
example-1 = Annas 3 und 4 bringen 7 Punkte, Beats Dreierpasch 9. Mit einem Fünferpasch holt Anna dann 25 auf einmal.
tip = Lasst den Jüngsten anfangen, denn wer beginnt, ist im Vorteil.
    .more = Zu viert gewinnt der Erste { $first } von 100 Partien, der Letzte nur { $last }.
    .unit = Siege in 100 Partien zu viert

title = Dudo
reminder =
    Biete höher auf die Würfel aller Becher oder zweifle. Einsen sind Joker.
    Wer irrt, verliert einen Würfel. Wer zuletzt noch welche hat, gewinnt.
goal = Bleib am längsten im Spiel.
turn =
    Jeder hat anfangs { $dice } Würfel. Alle würfeln verdeckt und schauen heimlich nach. Der Erste bietet, etwa "3×[4]": Am ganzen Tisch liegen mindestens drei Vieren. Die [1] zählt als jede Zahl.

    Der Nächste zweifelt mit "Dudo!" oder bietet höher: mehr Würfel, egal welcher Zahl, oder gleich viele mit höherer
    Zahl. Biete nie mehr Würfel, als im Spiel sind.

    Bei Dudo decken alle auf. Sind es zu wenige, verliert der Bieter einen Würfel, sonst der Zweifler. Der Verlierer
    beginnt neu.
rule-ones =
    Auf Einsen darfst du bieten, nur nicht als Erster. Es genügt die Hälfte des letzten Gebots, aufgerundet; zurück zu anderen Zahlen braucht es das Doppelte plus eins: 5×[4], 3×[1], 7×[2].
    .title = Einsen
rule-palifico =
    .title = Palifico
end = Ohne Würfel bist du raus; der Nächste beginnt. Wer übrig bleibt, gewinnt.
variant-standard =
    .title = Standard
variant-palifico =
    Fällst du auf einen Würfel, beginnst du eine Runde ohne Joker, auch mit Einsen. Alle bleiben bei deiner
    Zahl.
    .title = Palifico
    .rule-palifico = { variant-palifico }
legend-bid = Merkwürfel aufs Gebot
label-lost = Verlorene Würfel
example-1 = Beat bietet fünfmal die 4. Es sind nur vier, samt Joker: Er verliert einen Würfel.
choice-bid = { $value ->
    [dudo] { $player } sagt "Dudo!".
   *[other] { $player } bietet { $value-1 } × die { $value-2 }.
}
say-found = Am Tisch liegt { $n } × die { $face }, geboten waren { $count }. { $who } verliert einen Würfel.
say-palifico = { $who } hat nur noch einen Würfel: Palifico!
tip = Von den verdeckten Würfeln passt im Mittel ein Drittel, bei Einsen ein Sechstel.
param-dice = Würfel pro Person

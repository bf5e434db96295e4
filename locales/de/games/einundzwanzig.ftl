title = Einundzwanzig
reminder =
    Jede 1 rückt die gemeinsame Marke ein Feld vor.
    Wer sie auf Feld { $marathon ->
        [true] 42
       *[false] 21
    } zieht, gewinnt.
goal = Ihr zählt alle Einsen gemeinsam. Wer die einundzwanzigste wirft, gewinnt.
turn =
    Legt eine Marke für alle auf das Startfeld. Würfle einmal und gib den Würfel weiter. Bei einer 1 rückst du die Marke
    ein Feld vor.
rule-sprint =
    .title = Endspurt
end = Wer die Marke auf Feld 21 zieht, gewinnt sofort.
variant-standard =
    .title = Einfach
variant-marathon = Ihr zählt weiter, und erst Feld 42 gewinnt. Wer auf Feld 21 gezogen hat und auch auf Feld 40 zieht, würfelt sofort noch dreimal. Jede 1 dabei zählt.
    .title = Marathon
    .goal = Ihr zählt alle Einsen gemeinsam: Wirf du die zweiundvierzigste.
    .rule-sprint = Merkt euch, wer auf Feld 21 zieht. Zieht er auch auf Feld 40, würfelt er sofort noch dreimal. Jede 1 dabei zählt.
    .end = Wer die Marke auf Feld 42 zieht, gewinnt sofort.
say-count = Das ist Eins Nummer { $n }.
say-sprint = { $player } darf noch dreimal würfeln.
example-1 =
    Kurz vor Schluss zieht Anna auf Feld 20. Beat wirft die nächste Eins und gewinnt, obwohl Anna mehr Einsen hatte.
play-score = { "" }
tip = Wer die Marke auf Feld 20 zieht, hat die schlechtesten Aussichten.
    .more = Zu viert gewinnt er nur { $mover } von 100 Partien, der Nächste dagegen { $next }.
    .unit = Siege in 100 Partien, reihum ab Feld 20

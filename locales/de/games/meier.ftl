title = Meier
reminder =
    Sag höher an oder deck auf: 31 bis 65, dann die Pasche, ganz oben 21.
    Wer lügt oder falsch zweifelt, bekommt einen Strich; mit { $limit } verlierst du.
goal = Bluffe gut und entlarve Lügner.
turn =
    Würfle verdeckt, schau heimlich nach und sag einen Wert an, wahr oder gelogen. Schieb den Becher auf dem Bierdeckel
    nach links.

    Der Nächste deckt auf oder sagt höher an und gibt weiter. Vor der Ansage darf er neu würfeln; nur dann darf er
    nachsehen. Einen Meier kann er nur wiederholen ("Meier mit"); dann wird aufgedeckt.
rule-values =
    Die höhere Zahl steht vorn: 31, 32, 41 … 65. Es folgen Einer- bis Sechserpasch und 21, der Meier.
    .title = Werte
rule-lift =
    War die Ansage zu hoch, bekommt der Ansager einen Strich, sonst der Zweifler. Wer ihn hat, beginnt neu. Auch
    ungültige Ansagen wie "55" statt "Fünferpasch" kosten einen Strich.
    .title = Aufdecken
end = Wer { $limit } Striche hat, verliert.
example-1 = Anna sagt ehrlich 54 an. Beat glaubt ihr, würfelt zu wenig und behauptet 62. Chiara deckt auf: Der Strich geht an Beat.
choice-call = { $player } sagt { $value ->
    [11] Einerpasch
    [22] Zweierpasch
    [33] Dreierpasch
    [44] Viererpasch
    [55] Fünferpasch
    [66] Sechserpasch
    [21] Meier
   *[other] { $value }
} an.
choice-act = { $player } { $value ->
    [lift] deckt auf.
    [pass] glaubt und lässt die Würfel liegen.
    [blind] glaubt und würfelt, ohne nachzusehen.
   *[look] glaubt, würfelt und schaut nach.
}
say-matched = { $player } sagt "Meier mit".
tip = Sei ab { $doubt } misstrauisch: Nicht einmal jeder zweite Wurf ist so hoch.
    .more = Nur einer von { $one_in } Würfen ist ein Meier.
    .unit = Würfe von 100, die das erreichen
param-limit = Striche bis zur Niederlage

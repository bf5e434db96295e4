title = Meier
reminder =
    Verdeckt würfeln und höher ansagen – oder aufdecken.
    31 bis 65, dann die Pasche, zuoberst 21: der Meier.
goal = Bluffe, ohne ertappt zu werden, und ertappe die anderen.
turn =
    Wer beginnt, würfelt verdeckt auf dem Bierdeckel, schaut heimlich nach und sagt einen Wert an, wahr oder gelogen.
    Dann wandert der Becher vorsichtig nach links. Bekommst du ihn, glaubst du die Ansage oder deckst auf.

    Glaubst du sie, musst du höher ansagen und weitergeben. Vorher darfst du neu würfeln; ansehen darfst du nur deinen
    eigenen Wurf. Auf einen Meier darfst du "Meier mit" sagen; danach muss aufgedeckt werden.
rule-values = Der höhere Würfel gibt die Zehner, der andere die Einer: 31, 32, 41 und so fort bis 65. Darüber stehen die Pasche von 1 bis 6, zuoberst die 21, der Meier.
    .title = Werte
rule-lift =
    Liegt weniger unter dem Becher als angesagt, bekommt einen Strich, wer zuletzt angesagt hat; sonst, wer aufdeckt.
    Auch ein Wert, den es nicht gibt, kostet einen Strich. Wer den Strich bekommt, beginnt neu.
    .title = Aufdecken
end = Wer zuerst { $limit } Striche hat, verliert.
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

title = Knipsen mit Schikane
reminder =
    Knipse den Würfel und notiere die Augen. Die meisten Punkte gewinnen.
    Wer ihn zum Werfen in die Hand nimmt, verliert 10 Punkte.
rule-trap = Nimmst du den Würfel aus Versehen in die Hand, um ihn zu werfen, legst du ihn wieder hin, knipst und ziehst von den Augen 10 Punkte ab.
    .title = Die Schikane
example-1 =
    Beide passen auf und knipsen jedes Mal. Beat führt mit 9 zu 8; ein einziger Griff zum Würfel würde ihn mehr kosten,
    als er bisher gesammelt hat.
tip = Lass den Würfel liegen: Ein einziger Griff kostet meist den Sieg.
    .more = Zu zweit gewinnst du dann nur { $slipped } von 100 Partien, wenn der andere aufpasst.

title = Pasch extra
reminder =
    Wer vorlegt, bestimmt die Zahl der Würfe: höchstens { $tries }. Der beste Wurf
    gewinnt: 31 bis 65, darüber die Pasche, ganz oben 21, der King.
goal = Erziele den besten Wurf, ohne öfter zu würfeln als der Erste.
turn =
    Wer beginnt, legt vor: Er wirft beide Würfel bis zu { $tries }-mal und hört auf, wann er will. Die anderen dürfen
    reihum höchstens so oft würfeln wie er. Du wirfst immer beide Würfel, und nur dein letzter Wurf zählt.
rule-values =
    Lies den Wurf als Zahl, die höhere Ziffer zuerst: 31, 32, 41 und so fort bis 65. Darüber stehen die Pasche
    von 1 bis 6, ganz oben die 21, der King.
    .title = Werte
end =
    Waren alle am Zug, gewinnt der beste Wurf, und der schlechteste verliert. Von zwei gleichen Würfen ist der frühere
    besser, auch wenn es um den letzten Platz geht.
example-1 = Anna legt 65 in zwei Würfen vor. Beat bleibt mit 62 darunter und verliert. Chiara gewinnt mit einem Pasch.
row-used = Würfe
say-result = { $player } hat { $n } im { $throws }. Wurf.
play-note = { "" }
row-result = Wert
name-rank = Rang des Wurfs
name-worst = Bisher tiefster Rang
tip = Spielt ihr zu zweit und du beginnst, lass den ersten Wurf ab { $stop } stehen.
    .more = Dann hat auch dein Gegenüber nur einen Wurf.
    .unit = Siege in 100 Partien zu zweit
param-tries = Höchstzahl der Würfe

title = Jule
reminder =
    Ein Wurf pro Zug.
    Fällt deine nächste Zahl, streichst du sie.
    Wer zuerst fertig ist, gewinnt.
goal = Würfle dich als Erster von der 1 hinauf zur 6 und wieder hinunter.
setup = Jeder bekommt einen Zettel mit den Zahlen von 1 bis 6 und von 6 bis 1.
turn =
    Würfle einmal. Fällt genau die nächste Zahl auf deinem Zettel, streichst du sie; jede andere nützt dir nichts. In
    beiden Fällen gibst du den Würfel weiter. Die 6 brauchst du zweimal: für den Hinweg und für den Rückweg.
end = Wer seine letzte 1 streicht, gewinnt sofort.
example-1 = Anna streicht die 1. Ihre 3 kommt zu früh, doch dann fällt die 2. Auch Beats 2 kommt zu früh: Er braucht erst die 1.
tip = Gib nicht auf, wenn die 1 auf sich warten lässt.
    .more = Steht es zu zweit 0:3 gegen dich, gewinnst du noch { $comeback } von 100 Partien.
    .unit = Siege in 100 Partien, je nach Stand

title = Spitzmaus
reminder =
    Würfle, bis die Trumpfzahl fällt, höchstens { $tries }-mal. Wer die wenigsten
    Würfe braucht, gewinnt; wer die meisten braucht, ist die Spitzmaus.
goal = Triff die Trumpfzahl mit möglichst wenigen Würfen.
setup = Wer beginnt, bestimmt vorab mit einem Wurf die Trumpfzahl.
turn =
    Würfle, bis die Trumpfzahl fällt, aber höchstens { $tries }-mal. Schreib auf, wie viele Würfe du gebraucht hast. Ist
    sie gar nicht gefallen, schreibst du einen Wurf mehr auf, als erlaubt war.
end =
    Waren alle einmal am Zug, gewinnt, wer die wenigsten Würfe hat. Wer die meisten hat, verliert und ist die
    Spitzmaus. Bei Gleichstand teilt ihr den Platz; liegen alle gleichauf, gibt es keine Spitzmaus.
row-needed = Würfe
say-trump = Die Trumpfzahl ist { $n }.
example-1 =
    Annas erster Wurf macht die 5 zur Trumpfzahl. Sie selbst trifft danach in 2 Würfen. Beat braucht 4 und ist die
    Spitzmaus.
play-score = Würfe für { $side }: { $points }.
tip = In { $never } von 100 Zügen fällt die Trumpfzahl auch in { $tries } Würfen nicht.
    .more = Fällt sie doch, dann am häufigsten gleich im ersten Wurf.
    .unit = Notierte Würfe in 100 Zügen
param-tries = Höchstzahl der Würfe

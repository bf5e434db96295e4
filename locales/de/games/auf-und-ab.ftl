title = Auf und ab
reminder =
    Sieben Würfe: zweimal plus, dann abwechselnd minus und plus.
    Unter null scheidest du aus. Der höchste Stand gewinnt.
goal = Erreiche mit sieben Würfen den höchsten Stand, ohne je ins Minus zu geraten.
turn =
    Würfle siebenmal hintereinander und rechne laufend mit. Die ersten beiden Würfe zählst du zusammen. Danach geht es
    abwechselnd ab und auf: Den dritten, fünften und siebten Wurf ziehst du ab, den vierten und sechsten zählst du dazu.

    Fällt dein Stand unter null, scheidest du sofort aus. Genau null ist erlaubt.
end =
    Waren alle einmal am Zug, gewinnt der höchste Stand. Bei Gleichstand teilt ihr den Sieg. Sind alle ausgeschieden,
    gewinnt niemand.
example-1 = Anna beginnt mit 1 und 3 und muss dann 6 abziehen: Sie scheidet aus. Beat bleibt immer im Plus und gewinnt mit 8.
tip = Etwa jeder Vierte rutscht ins Minus und scheidet aus.
    .more = Freu dich nicht zu früh: { $last } von 100 erwischt es noch im letzten Wurf.
    .unit = So viele von 100 scheiden hier aus

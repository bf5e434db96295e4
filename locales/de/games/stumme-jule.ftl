title = Stumme Jule
reminder =
    Ein Wurf, streiche der Reihe nach.
    Wer spricht, fängt von vorne an.
    Wer zuerst fertig ist, gewinnt.
rule-silence = Solange die Partie läuft, sagt niemand ein Wort. Wer doch spricht, verliert alles Erreichte und beginnt in einer neuen Zeile wieder bei der 1.
    .title = Schweigen
example-1 = Beat streicht die 1 und die 2 und führt. Jubeln darf er nicht, sonst müsste er von vorne anfangen.

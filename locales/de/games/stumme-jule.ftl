title = Stumme Jule
reminder =
    Ein Wurf: Fällt deine nächste Zahl, streiche sie.
    Wer spricht, fängt von vorn an.
    Wer zuerst fertig ist, gewinnt.
rule-silence = Solange die Partie läuft, sagt niemand ein Wort. Wer doch spricht, verliert alles Erreichte und beginnt in einer neuen Zeile wieder bei der 1.
    .title = Schweigen
example-1 = Beat streicht die 1 und die 2 und führt. Jubeln darf er nicht, sonst müsste er von vorn anfangen.
tip = Ein einziges Wort auf halbem Weg kostet dich fast immer den Sieg.
    .more = Zu zweit gewinnst du nur noch { $halfway } von 100 Partien, wenn der andere die erste 6 schon gestrichen hat.

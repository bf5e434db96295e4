title = Schlag-Dame
reminder =
    Dame verkehrt: Schlagen ist Pflicht,
    und wer nicht mehr ziehen kann, gewinnt.
goal = Werde deine Steine los: Zwinge den Gegner, sie zu schlagen.
end =
    Du gewinnst, wenn du keinen Stein mehr hast oder nicht ziehen kannst. Unentschieden ist die Partie, wenn eine
    Stellung zum dritten Mal entsteht oder ihr je 50 Züge lang nichts schlagt.
example-1 = Anna bietet einen Stein an. Beat muss gleich ihre beiden letzten schlagen, und Anna gewinnt.
example-4 = Anna bietet einen Stein an. Beat muss gleich ihre beiden letzten schlagen, und Anna gewinnt.
tip = Stelle deine Steine mit Lücken auf und biete dann den vordersten an.
    .more = Selbst der letzte Stein des Gegners muss so die ganze Kette schlagen.

title = 6 fängt an!
reminder =
    Mit einer 6 setzt du ein und würfelst noch einmal. Geschlagene Figuren
    müssen zurück. Wer zuerst alle im Ziel hat, gewinnt.
setup = Deine vier Figuren warten in deinem Hof. Zu zweit sitzt ihr euch gegenüber.
turn =
    Würfle und rücke eine Figur um die Augen vor; nach jeder 6 würfelst du noch einmal. Auf einer eigenen Figur darfst
    du nicht landen. Ein Wurf verfällt nur, wenn keine Figur ziehen kann. Steht keine deiner Figuren auf der Bahn,
    hast du drei Versuche für einen passenden Wurf.
rule-enter =
    Solange Figuren in deinem Hof warten, musst du mit einer 6 eine davon auf dein Startfeld mit dem Pfeil setzen. Steht
    dort eine eigene Figur, musst du diese zuerst weiterziehen. Nur wenn das nicht geht, ziehst du eine andere.
    .title = Einsetzen
rule-capture = Landest du auf einer fremden Figur, muss sie zurück in ihren Hof.
    .title = Schlagen
end =
    Auf deine vier Zielfelder kommst du nur mit genau passendem Wurf, und dort darfst du nicht überholen. Wer
    zuerst alle vier besetzt, gewinnt.
example-1 = Annas zweiter Versuch ist eine 6. Sie setzt ein, räumt das Startfeld mit einer 3 und schlägt dabei.
example-2 = Mit einer 4 zieht Anna ins Ziel. Weiter ginge es nicht, denn ihre andere Figur steht im Weg.
tip = Auch drei Versuche bringen nur in { $enters } von 100 Fällen eine 6.
    .more = In { $stuck } von 100 Partien wartest du nach drei Zügen noch immer im Hof.

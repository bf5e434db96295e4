title = 3er-Halma
reminder =
    Ziehe eine Figur: einen Schritt oder eine Kette von Sprüngen.
    Wer zuerst die Spitze gegenüber füllt, gewinnt.
goal = Bringe deine Figuren als Erster in die gegenüberliegende Spitze des Sterns.
setup =
    Stelle deine 15 Figuren in eine Spitze. Jede zweite Spitze bleibt leer: Das sind eure Ziele.
turn =
    Bewege eine Figur entlang der Linien, in beliebiger Richtung. Entweder geht sie einen Schritt auf einen freien
    Nachbarpunkt, oder sie springt. Du darfst jeden Teil des Sterns betreten. Nur wer nicht ziehen kann, setzt aus.
rule-jump =
    Ein Sprung führt über eine benachbarte eigene oder fremde Figur auf den freien Punkt gerade dahinter. Von dort
    darfst du weiterspringen, auch um die Ecke, und aufhören, wann du willst. Geschlagen wird nicht.
    .title = Springen
end =
    Du gewinnst, wenn nach deinem Zug alle Punkte deines Ziels besetzt sind. Fremde Figuren zählen mit, sofern
    mindestens eine eigene dabei ist. Die anderen spielen um den zweiten Platz weiter. Ist die Partie nach je { $limit }
    Zügen noch offen, gewinnt, wer die meisten Figuren im Ziel hat; bei Gleichstand teilt ihr den Sieg.
example-1 = Anna geht einen Schritt. Damit verlängert sie Beats Sprungkette: Er springt über Figuren aller drei Farben.
tip = Sperre eine fremde Sprungkette, indem du ihren ersten Landepunkt besetzt.
param-limit = Höchstzahl der Züge pro Person

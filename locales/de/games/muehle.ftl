title = Mühle
reminder =
    Erst setzen, dann ziehen. Mit drei Steinen in einer Linie schlägst du einen.
    Wer nur noch zwei Steine hat oder festsitzt, verliert.
goal = Schließe Mühlen: drei eigene Steine auf einer geraden Linie. Jede kostet den Gegner einen Stein.
setup = Das Brett ist leer, und ihr habt je 9 Steine in der Hand. Die hellen Steine beginnen.
turn =
    Ihr setzt abwechselnd einen Stein auf einen freien Punkt. Ist deine Hand leer, ziehst du stattdessen einen Stein
    entlang einer Linie auf einen freien Nachbarpunkt. Bleiben dir dann nur noch drei Steine, darfst du auf jeden
    freien Punkt springen.
rule-mill =
    Schließt dein Zug eine Mühle, schlägst du einen gegnerischen Stein; auch zwei Mühlen auf einmal bringen nur einen.
    Steine in einer Mühle sind geschützt, solange der Gegner noch andere auf dem Brett hat. Du darfst eine Mühle
    öffnen und später wieder schließen.
    .title = Mühle
end =
    Du verlierst, wenn du nur noch zwei Steine hast oder nicht ziehen kannst. Unentschieden ist die Partie, wenn eine
    Stellung zum dritten Mal entsteht oder ihr je 50 Züge lang nichts schlagt.
example-1 = Anna setzt, schließt oben eine Mühle und schlägt.
example-2 =
    Anna hat eine Zwickmühle: Ihr Zug öffnet eine Mühle und schließt eine andere (A). Dafür nimmt sie Beat einen
    Stein weg (B). Ihm bleiben drei, also darf er in die Lücke springen (C).
tip = Setze so, dass zwei Mühlen zugleich drohen.
    .more = Drei Ecken eines sonst leeren Quadrats genügen: Der Gegner kann nur eine Seite sperren.

title = Mühle
reminder =
    Erst setzen, dann ziehen. Mit drei Steinen in einer Linie schlägst du einen.
    Wer nur noch zwei Steine hat oder festsitzt, verliert.
goal = Schließe Mühlen: drei eigene Steine auf einer geraden Linie.
setup = Jeder nimmt 9 Steine in die Hand. Die hellen Steine beginnen.
turn =
    Setzt abwechselnd einen Stein auf einen freien Punkt. Ist deine Hand leer, ziehst du entlang einer Linie auf einen
    freien Nachbarpunkt. Mit nur drei Steinen darfst du dann auf jeden freien Punkt springen.
rule-mill =
    Schließt dein Zug eine Mühle, schlägst du einen gegnerischen Stein, auch bei zwei Mühlen nur einen. Steine in einer
    Mühle sind geschützt, solange der Gegner noch andere auf dem Brett hat. Du darfst eine Mühle öffnen und wieder
    schließen.
    .title = Mühle
end =
    Du verlierst, wenn du nur noch zwei Steine hast oder nicht ziehen kannst. Unentschieden ist die Partie, wenn eine
    Stellung zum dritten Mal entsteht oder ihr je 50 Züge lang nichts schlagt.
example-1 = Anna setzt, schließt oben eine Mühle und schlägt einen Stein.
example-2 =
    Annas Zwickmühle: Sie öffnet eine Mühle, schließt die andere (A) und schlägt (B). Mit drei Steinen darf Beat
    springen (C).
tip = Besetze drei Ecken eines leeren Quadrats: Dann drohen zwei Mühlen zugleich.

title = Solo-Halma
reminder =
    Jeder Schritt und jede Sprungkette kostet einen Strich.
    Fülle die Spitze gegenüber mit möglichst wenigen Strichen.
goal = Bringe alle Figuren in möglichst wenigen Zügen in die gegenüberliegende Spitze des Sterns.
setup = Stelle 15 Figuren in eine Spitze.
turn =
    Bewege eine Figur entlang der Linien, in beliebiger Richtung. Entweder geht sie einen Schritt auf einen freien
    Nachbarpunkt, oder sie springt. Mache für jeden Zug einen Strich.
rule-jump =
    Ein Sprung führt über eine benachbarte Figur auf den freien Punkt gerade dahinter. Von dort darfst du
    weiterspringen, auch um die Ecke. Die ganze Kette ist ein Zug, und alle Figuren bleiben auf dem Brett.
    .title = Springen
end =
    Ist das Ziel voll, zählst du die Striche. Schaffst du es beim nächsten Mal mit weniger? Nach { $limit } Zügen
    brichst du den Versuch ab.
example-1 = Annas erster Schritt bereitet eine Sprungkette vor. Schon im zweiten Zug springt sie zweimal.
tip = Baue eine Reihe mit Lücken und springe mit der hintersten Figur darüber.

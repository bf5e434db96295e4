title = 2er-Halma
goal = Bringe deine Figuren als Erster dorthin, wo der Gegner beginnt.
setup =
    Stellt je 15 Figuren in zwei gegenüberliegende Spitzen des Sterns. Die übrigen Spitzen bleiben leer.
end =
    Du gewinnst, wenn nach deinem Zug alle Punkte deines Ziels besetzt sind. Fremde Figuren zählen mit, sofern
    mindestens eine eigene dabei ist. Ist die Partie nach je { $limit } Zügen noch offen, gewinnt, wer die meisten
    Figuren im Ziel hat; bei Gleichstand teilt ihr den Sieg.
example-1 = Anna und Beat gehen je einen Schritt. Dann springt Anna dreimal, zuletzt über Beats Figur.
example-2 = Anna springt dreimal, über eigene und fremde Figuren. Beat nutzt ihre Kette in der Gegenrichtung.
tip = Prüfe vor dem Springen, ob dein Gegner danach dieselbe Kette nutzen kann.

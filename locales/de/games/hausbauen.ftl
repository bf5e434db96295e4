title = Hausbauen
reminder =
    Schreib eine Zahl von 1 bis 6 ins Kästchen.
    Würfelst du sie, ziehst du einen Strich.
    Das erste fertige Haus gewinnt.
goal = Zeichne dein Haus als Erster fertig.
setup = Wähle eine Glückszahl von 1 bis 6 und schreib sie auf deinen Zettel. Mehrere dürfen dieselbe Zahl nehmen.
turn =
    Würfle einmal. Fällt deine Glückszahl, zeichnest du einen Strich deines Hauses. Es besteht aus 13 Strichen: 6 für
    Mauern und Dach, 3 für die Tür und 4 für das Fenster.
end =
    Wer den letzten Strich zieht, gewinnt sofort. Für jeden Strich, der den anderen noch fehlt, bekommt er
    { $price ->
        [one] { $price } Punkt
       *[other] { $price } Punkte
    }. So könnt ihr mehrere Partien zusammenzählen.
example-1 = Anna wählt die 3, Beat die 5. Anna trifft zweimal und hat schon den Boden und eine Mauer. Beat trifft einmal.
example-3 = Anna wählt die 3. Für jede 3 zeichnet sie einen Strich, für die 6 keinen. Mit dem letzten Strich steht ihr Haus, und sie gewinnt.
play-strike = { $side } zeichnet einen Strich.
tip = Gib nicht auf: Auch drei Striche Rückstand lassen sich aufholen.
    .more = Steht es zu zweit 4:7 und du bist am Zug, gewinnst du noch { $comeback } von 100 Partien.
    .unit = Siege in 100 Partien, je nach Stand
param-price = Punkte pro fehlenden Strich

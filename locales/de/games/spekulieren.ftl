title = Spekulieren
reminder =
    Würfle einmal, wähle eine freie Zeile und trag Augen mal Faktor ein.
    Die meisten Punkte gewinnen.
goal = Verteile { $rows } Würfe so auf deine Zeilen, dass sie möglichst viel einbringen.
turn =
    Deine Spalte hat { $rows } Zeilen mit den Faktoren 1 bis { $rows }. Bist du am Zug, würfelst du einmal und
    wählst sofort eine freie Zeile. Dort trägst du Augenzahl mal Faktor ein und gibst den Würfel weiter.
    Was geschrieben ist, bleibt stehen.
end =
    Nach { $rows } Runden sind alle Zeilen voll. Wer die meisten Punkte hat, gewinnt; bei Gleichstand teilt ihr den
    Sieg.
example-1 = Anna schreibt ihre 5 in Zeile 5 und spart die beste Zeile auf. Das lohnt sich: Der dritte Wurf ist eine 6 und bringt 36 Punkte.
name-free = Freie Zeilen
tip = Nimm für 1 und 2 den kleinsten freien Faktor, für 5 und 6 den höchsten.
    .more = Nur beim ersten Wurf wählst du den Faktor, den der Würfel zeigt.
    .unit = Im Mittel bester freier Faktor

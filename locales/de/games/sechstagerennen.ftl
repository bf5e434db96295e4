title = Sechstagerennen
reminder =
    Jeder würfelt einmal pro Tag. Am 1. Tag zählen alle Augen, danach nur
    die Zahl des Tages, mal sich selbst. Die meisten Punkte gewinnen.
goal = Sammelt als Zweierteam an sechs Renntagen die meisten Punkte.
setup = Je zwei Nachbarn bilden ein Team. Wer übrig bleibt, fährt allein und würfelt an jedem Tag zweimal.
turn =
    An jedem Tag würfeln alle einmal, Team für Team. Am 1. Tag trägt jedes Team die Summe seiner beiden Würfe als Punkte
    ein.

    Danach zählt nur noch die Zahl des Tages: am 2. Tag die 2, am 3. Tag die 3 und so weiter. Ein Treffer bringt diese
    Zahl mal sich selbst, am 3. Tag also 9 Punkte. Treffen beide, zählen beide Treffer. Alle anderen Würfe bringen
    nichts.
end = Nach dem sechsten Tag gewinnt das Team mit den meisten Punkten. Bei Gleichstand teilt ihr den Sieg.
legend-hits = Treffer
example-1 = Anna und Beat starten mit 4 und 3, das sind 7 Punkte. Am vierten Tag trifft niemand, an den anderen Tagen je einer von beiden. Sie kommen auf 81 Punkte.
example-3 = Anna und Beat sind ein Team. Am 1. Tag zählen beide Würfe, am 2. nur Annas 2, und am 3. treffen beide.
tip = Ein Treffer am 6. Tag bringt mehr als je einer am 2., 3. und 4. zusammen.
    .more = Gebt also nicht auf: { $sprint } von 100 Teams treffen am letzten Tag.
    .unit = Punkte für einen Treffer

## The ranking of an evening or a season: its head and its columns.

standings-title = Rangliste
standings-so-far = Zwischenstand
standings-rank = Rang
standings-name = Name
standings-total = Total
standings-wins = Siege
standings-seconds = 2. Plätze
standings-scores = Resultate
standings-by-round = Punkte je Runde
standings-by-evening = Punkte je Abend
standings-if-tied = Bei Gleichstand

## The notes under the ranking.

standings-rounds = Runden
standings-evenings = Abende
standings-evening-number = Abend { $number }
standings-points = Punkte
standings-place = { $place ->
    [1] Sieg am Tisch
    [2] zweiter Platz
    [3] dritter Platz
   *[4] vierter Platz
}
standings-further-places = weitere Plätze
standings-shared-place = geteilter Platz: Mittelwert
standings-bye = spielfrei: mittlere Punkte
standings-missed = nicht dabei
standings-open = noch offen
standings-ties = Gleichstand
standings-seconds-in-full = Zweite Plätze
standings-tie-rule = Vorn liegt, wer mehr Siege hat (auch geteilte), dann mehr zweite Plätze, dann die besseren Resultate in den Spielen. Kreise zeigen, was entschieden hat. Ist alles gleich, wird der Rang geteilt.
standings-scores-rule = 70% bedeutet: im Schnitt besser als 70 von 100 Resultaten, die ein Computer in denselben Spielen erzielt.
standings-tie-mark = hat bei gleichen Punkten entschieden: erst Siege, dann zweite Plätze, dann Resultate
standings-still-open = Noch offen: { $rounds }.
standings-round-numbers = { $count ->
    [one] Runde { $numbers }
   *[other] Runden { $numbers }
}
standings-table-numbers = { $count ->
    [one] Tisch { $numbers }
   *[other] Tische { $numbers }
}

## A certificate. Its sentence goes on from the person's name, and must fit anybody.

standings-certificate = Urkunde
standings-event = Anlass
standings-date = Datum
standings-signature = Für die Spielleitung
certificate-rank = { $rank }. Rang
certificate-sentence = hat mit { $gains } { $span } den { $rank ->
    [1] ersten
    [2] zweiten
    [3] dritten
   *[other] { $rank }.
} Rang{ $people ->
    [one] {""}
   *[other] {" "}unter { $people } Teilnehmenden
} erspielt.
certificate-points = { $points ->
    [one] einem Punkt
   *[other] { $points } Punkten
}
certificate-wins = { $wins ->
    [one] einem Sieg
   *[other] { $wins } Siegen
}
certificate-rounds = { $count ->
    [one] in einer Runde
   *[other] in { $count } Runden
}
certificate-evenings = { $count ->
    [one] an einem Abend
   *[other] an { $count } Abenden
}

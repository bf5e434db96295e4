title = Tolpatsch und Xanthippe
reminder =
    Wer den ersten Pasch wirft, heißt Tolpatsch; wer die erste 7 wirft,
    heißt Xanthippe. Einen Sieger gibt es nicht.
goal = Würfelt zwei Spitznamen aus.
turn =
    Wirf in deinem Zug beide Würfel einmal. Wer den ersten Pasch der Partie wirft, heißt Tolpatsch. Wer als Erster die Summe 7 wirft,
    heißt Xanthippe. Alle würfeln weiter mit, also kann einer auch beide Namen bekommen.
end = Sind beide Namen vergeben, endet die Partie. Einen Sieger gibt es nicht.
example-1 = Beat wirft den ersten Pasch und ist der Tolpatsch; Chiaras Pasch zählt nicht mehr. Anna wird Xanthippe.
say-tolpatsch = { $player } ist der Tolpatsch.
say-xanthippe = { $player } ist Xanthippe.
tip = Zu viert bekommt in { $both } von 100 Partien einer gleich beide Namen.
    .more = Pasch und 7 sind genau gleich häufig: je einer von sechs Würfen.

title = Poker
reminder =
    Fünfling > Vierling > Full House > Straße > Drilling > zwei Paare > Paar.
    Drei Würfe; die beste Hand nimmt den Topf. Die meisten Marken gewinnen.
goal = Gewinne mit den besten Händen die meisten Marken.
setup = Jeder bekommt { $coins } Marken. Pro Durchgang zahlst du eine in den Topf.
turn =
    Ein Durchgang hat drei Runden. Wirf fünf Würfel und notiere, welche du behältst; sie stehen fest. Später wirfst du
    nur die übrigen, und in Runde drei behältst du alle. Stehen alle fest, setzt du aus.

    Nach jedem Wurf darfst du um eine Marke erhöhen. Die anderen zahlen sofort auch eine oder steigen für den Durchgang
    aus. Die beste verbliebene Hand nimmt den Topf. Gleiche Hände teilen; ein Rest bleibt liegen. Dann beginnt der
    Nächste.
rule-hands =
    Absteigend: Fünfling, Vierling, Full House (Drilling und Paar), Straße (fünf in Folge), Drilling, zwei Paare, Paar,
    nichts. Bei gleicher Art zählen die Augen: größere Gruppen vor kleineren, höhere vor tieferen.
    .title = Hände
end =
    Wer nach einem Durchgang nichts mehr hat, scheidet aus. Nach { $hands } Durchgängen, oder wenn nur einer übrig ist,
    gewinnt der Reichste; bei Gleichstand teilt ihr den Sieg.
example-1 = Beide werfen auf Anhieb zwei Paare. Anna erhöht, Beat geht mit. Keinem gelingt das Full House, und Annas Sechsen schlagen Beats Fünfen.
example-4 = Beat erhöht mit einer Straße. Anna geht mit, und ihr Full House siegt.
choice-raise = { $value ->
    [true] { $player } erhöht.
   *[false] { $player } erhöht nicht.
}
choice-call = { $value ->
    [true] { $player } geht mit.
   *[false] { $player } steigt aus.
}
name-raise = Erhöhen
name-call = Mitgehen
legend-round = Durchgang
tip = Behalte zwei Paare aus dem ersten Wurf: { $full }-mal von 100 wird es ein Full House.

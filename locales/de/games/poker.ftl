title = Poker
reminder =
    Fünfling > Vierling > Full House > Straße > Drilling > zwei Paare > Paar.
    Drei Würfe; die beste Hand nimmt den Topf. Die meisten Marken gewinnen.
goal = Gewinne mit den besten Händen die meisten Marken.
setup = Jeder bekommt { $coins } Marken. Pro Durchgang zahlt jeder eine in den Topf.
turn =
    Ein Durchgang hat drei Runden. Wirf fünf Würfel und notiere, welche du behältst; sie stehen fest. Danach wirfst du
    nur die übrigen; in der dritten Runde behältst du alle. Stehen alle fest, setzt du aus.

    Nach jedem Wurf darfst du um eine Marke erhöhen. Die anderen zahlen sofort auch eine oder steigen für den Durchgang
    aus. Die beste verbliebene Hand gewinnt den Topf. Bei Gleichstand teilt ihr; ein Rest bleibt liegen. Dann beginnt der
    Nächste.
rule-hands =
    Von oben nach unten: Fünfling, Vierling, Full House (Drilling und Paar), Straße (fünf in Folge), Drilling, zwei
    Paare, Paar, nichts. Bei gleicher Art vergleicht ihr die Augen: größere Gruppen zuerst, sonst die höheren.
    .title = Hände
end =
    Wer nach einem Durchgang nichts mehr hat, scheidet aus. Nach { $hands } Durchgängen oder wenn nur einer übrig ist,
    gewinnt der Reichste; bei Gleichstand teilt ihr den Sieg.
example-1 = Beide werfen auf Anhieb zwei Paare. Anna erhöht, Beat geht mit. Keinem gelingt das Full House, und Annas Sechsen schlagen Beats Fünfen.
example-4 = Beat erhöht, Anna geht mit, wirft die 3 neu und siegt mit Full House.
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
tip = Zwei Paare im ersten Wurf werden in { $full } von 100 Fällen zum Full House.
param-hands = Durchgänge

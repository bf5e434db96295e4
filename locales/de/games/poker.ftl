title = Poker
reminder =
    Fünfling > Vierling > Full House > Straße > Drilling > zwei Paare > Paar.
    Drei Würfe; die beste Hand nimmt den Topf. Die meisten Marken gewinnen.
goal = Gewinne mit der besten Hand den Topf und am Ende die meisten Marken.
setup = Jeder bekommt { $coins } Marken. Vor jedem Durchgang zahlt jeder eine in den Topf.
turn =
    Ein Durchgang hat drei Runden. Wirf in der ersten alle fünf Würfel und notiere, welche du behältst; sie stehen nun
    fest. In der zweiten wirfst du nur die übrigen und wählst wieder. In der dritten musst du nehmen, was fällt. Hast du
    schon fünf notiert, setzt du aus.

    Nach jedem deiner Würfe darfst du erhöhen: Zahle eine Marke in den Topf. Jeder andere zahlt sofort auch eine oder
    steigt für diesen Durchgang aus. Den Topf nimmt, wer die beste Hand hat oder allein übrig ist. Bei gleichen Händen
    wird geteilt, und ein Rest bleibt liegen. Den nächsten Durchgang beginnt der Nächste.
rule-hands =
    Von der besten zur schlechtesten: Fünfling, Vierling, Full House (Drilling und Paar), Straße (fünf Zahlen in Folge),
    Drilling, zwei Paare, ein Paar, nichts. Bei gleicher Art entscheidet die höhere Augenzahl. Vergleicht zuerst die
    größte Gruppe, bei zwei Paaren das höhere, und zuletzt die einzelnen Würfel, vom höchsten an.
    .title = Hände
end =
    Wer nach einem Durchgang keine Marken mehr hat, scheidet aus. Nach { $hands } Durchgängen oder sobald nur einer
    übrig ist, gewinnt, wer die meisten Marken hat; bei Gleichstand teilt ihr den Sieg.
example-1 = Beide werfen auf Anhieb zwei Paare. Anna erhöht, Beat geht mit. Keinem gelingt das Full House, und Annas Sechsen schlagen Beats Fünfen.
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

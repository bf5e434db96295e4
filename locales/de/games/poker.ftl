title = Poker
reminder =
    Fünf gleiche > Vier > Full House > Straße >
    Drei > zwei Paare > Paar. Drei Würfe.
goal = Gewinne mit der besten Hand den Topf und am Ende die meisten Marken.
setup = Jeder bekommt { $coins } Marken. Vor jeder Runde zahlen alle eine in den Topf.
turn =
    Die Würfel gehen dreimal um den Tisch. Wirf alle fünf und notiere, welche du liegen lässt; sie bleiben fest. Beim nächsten Mal wirfst du nur
    die übrigen, beim dritten Mal gelten alle. Hast du schon fünf notiert, setzt du aus.

    Nach deinem Wurf darfst du um eine Marke erhöhen. Jeder andere zahlt sofort auch eine oder steigt aus der Runde aus. Den Topf nimmt
    die beste Hand oder wer allein übrig ist. Gleiche Hände teilen, ein Rest bleibt liegen. Dann beginnt der Nächste.
rule-hands =
    Von oben: fünf gleiche, vier gleiche, Full House (drei und zwei), Straße (fünf in Folge), drei gleiche, zwei Paare, ein Paar, nichts.
    Bei gleicher Art entscheiden die Augen: erst die größere oder höhere Gruppe, zuletzt die einzelnen Würfel von oben her.
    .title = Hände
end = Wer nach einer Runde nichts mehr hat, scheidet aus. Nach { $hands } Runden gewinnt, wer die meisten Marken hat; bei Gleichstand teilt ihr den Sieg.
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

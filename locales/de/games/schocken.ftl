title = Schocken
reminder =
    Der Schlechteste nimmt so viele Marken, wie der beste Wurf zählt. Wer
    alle { $stock } hat, verliert die Hälfte. Das Finale bestimmt den Verlierer.
goal = Nimm möglichst keine Marken.
turn =
    Wer beginnt, würfelt bis zu dreimal, die anderen höchstens so oft wie er. Wähle jedes Mal neu, was liegen bleibt.
    Fallen [6][6], darfst du eine zur [1] drehen, von drei Sechsen zwei, wenn du die übrige neu wirfst.
rule-ranking =
    | [1][1][1] | Schock aus | alle |
    | [1][1][6] … | Schock 6 | 6 |
    | [1][1][2] | Schock 2 | 2 |
    | [6][6][6] … | General | 3 |
    | [4][5][6] … | Straße | 2 |
    | [6][6][5] … | Hausnummer | 1 |

    Bei gleicher Art siegt der höhere Wurf, dann der frühere. Lies Hausnummern absteigend: 665. { $natural ->
        [false] General und Straße dürft ihr aus mehreren Würfen zusammensetzen.
       *[true] General und Straße gelten nur aus einem Wurf, sonst als Hausnummer.
    }
    .title = Rangfolge und Wert
rule-counters =
    Der Schlechteste nimmt aus dem Topf, was der beste Wurf zählt, höchstens den Rest; bei Schock aus alle { $stock }.
    Er beginnt neu. Ist der Topf leer, gibt der Beste von seinen Marken; wer keine hat, pausiert in dieser Hälfte.
    .title = Marken
end =
    Wer alle { $stock } hat, verliert die Hälfte, legt sie zurück und beginnt die zweite. Wer beide verliert, verliert die Partie; sonst spielen die zwei Verlierer ein Finale.
label-schock-out = Schock aus
label-schock = Schock
label-general = General
label-straight = Straße
label-plain = Hausnummer
label-final = Finale
example-1 = Anna dreht eine 6. Ihr Schock 4 schlägt Beats Straße: Er nimmt 4 Marken.
choice-flip = { $player } { $value ->
    [true] dreht alle Sechsen bis auf eine zu Einsen.
   *[false] dreht keine 6 um.
}
say-schock-out = Schock aus!
say-half = { $who } hat alle Marken.
say-final = { $one } und { $other } spielen das Finale.
play-out = { $player } ist gerettet.
name-flip = Sechsen drehen
tip = Sammle Einsen: Drei Würfe ergeben in { $thrice } von 100 Zügen einen Schock.
    .unit = Züge von 100 mit einem Schock
param-stock = Marken im Spiel
param-natural = General und Straße nur aus einem Wurf

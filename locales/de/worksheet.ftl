### The pages of `worksheet`, which a child of nine should be able to follow.
###
### `$kind` says what is counted: the `face` of one die, the `sum` of several, or the score of a
### `turn` or a `game`. `$trials` is how many of them each pupil makes. `$across` is how many cells
### stand side by side in one column.

## The head and the foot.

worksheet-title = { $kind ->
    [face] Welche Zahl gewinnt?
   *[sum] Welche Summe gewinnt?
}
worksheet-dice = { $count ->
    [1] einen Würfel
    [2] zwei Würfel
    [3] drei Würfel
    [4] vier Würfel
   *[other] { $count } Würfel
}
worksheet-dice-faces = { $dice } mit { $faces } Seiten
worksheet-needs-dice = Du brauchst { $dice }, einen Bleistift und einen Farbstift.
worksheet-needs = Das brauchst du: { $items }.
worksheet-pencil = Bleistift
worksheet-crayon = Farbstift
worksheet-coin = eine Münze
worksheet-name = Name
worksheet-date = Datum
worksheet-foot = Arbeitsblatt zum Zufall für { $topic }

## How to play a game alone.

worksheet-rules = So geht es
worksheet-play-game = Spiel allein. Die Punkte einer Partie sind dein Ergebnis.
worksheet-play-turn = Spiel allein, jedes Mal nur den ersten Zug. Seine Punkte sind dein Ergebnis.
worksheet-partner = Lass jemanden verdecken, was du nicht sehen darfst.
worksheet-no-others = Übernimm alle Rollen.
worksheet-no-tally = Zähle die Punkte im Kopf, ohne sie auf dem Blatt zu markieren.
worksheet-variant = In dieser Variante gilt aber: { $note }
worksheet-by-coin = Wenn du wählen kannst, lass die Münze entscheiden.
worksheet-by-lot = Wenn du wählen kannst, nummeriere die Möglichkeiten und würfle, bis eine der Nummern fällt.
worksheet-best = Entscheide immer gleich. { $choice }?
worksheet-best-row = { $variable } { $values }: { $option }.
worksheet-other-chances = Wer anders wählt, kann andere Chancen haben.

## A pupil's steps.

worksheet-guess = { $kind ->
        [face] Welche Zahl fällt am häufigsten? Male ihren Kreis aus.
        [sum] Welche Summe fällt am häufigsten? Male ihren Kreis aus.
       *[other] Welches Ergebnis ist am häufigsten? Male seinen Kreis aus.
    }
    .title = Vermute
worksheet-throw = { $kind ->
        [game] Mach für jedes Ergebnis einen Strich. Hake hier { $trials ->
            [one] die Partie
           *[other] alle { $trials } Partien
        } ab:
        [turn] Mach für jedes Ergebnis einen Strich. Hake hier { $trials ->
            [one] den Zug
           *[other] alle { $trials } Züge
        } ab:
        [sum] Zähle die Augen und mach bei der Summe einen Strich. Hake { $trials ->
            [one] den Wurf
           *[other] alle { $trials } Würfe
        } ab:
       *[other] Mach für jeden Wurf einen Strich. Hake hier { $trials ->
            [one] den Wurf
           *[other] alle { $trials } Würfe
        } ab:
    }
    .title = Würfle
worksheet-colour =
    Zähle die Striche. Schreib die Zahlen oben in die Kästen.

    Male dann ebenso viele Felder aus. { $across ->
        [1] Beginne unten.
       *[other] Beginne unten, Reihe für Reihe.
    }
    .title = Male
worksheet-overflow = Säule voll? Notiere oben den Rest: „+2“.
worksheet-fold = Zuerst hier nach hinten falten
worksheet-unfold = Fertig? Falte auf.
worksheet-turn-later = Schau die nächste Seite erst an, wenn deine Säulen fertig sind.
worksheet-compare-towers = { $kind ->
        [face] Der Würfel kann auf { $ways } Arten fallen.
       *[sum] Zwei Würfel können auf { $ways } Arten fallen.
    } Hier siehst du alle.

    Wo ist deine Säule höher als der Turm, wo niedriger?
    .title = Vergleiche
worksheet-compare-ways = { $kind ->
        [face] Der Würfel kann auf { $ways } Arten fallen.
       *[sum] Zwei Würfel können auf { $ways } Arten fallen.
    } Hier siehst du alle.

    Wo hast du mehr gezählt als erwartet, wo weniger?
    .title = Vergleiche
worksheet-compare-bars =
    Die Balken zeigen, was im Durchschnitt zu erwarten ist.

    Wo hast du mehr gezählt, wo weniger?
    .title = Vergleiche
worksheet-expected = Erwartet bei { $trials }
worksheet-chance = { $kind ->
    [game] Chance pro Partie
    [turn] Chance pro Zug
   *[other] Chance pro Wurf
}
worksheet-chance-percent = Chance in Prozent
worksheet-explain = { $kind ->
        [sum] Warum fällt die { $often } meist öfter als die { $seldom }?
       *[other] Warum ist das Ergebnis { $often } meist häufiger als { $seldom }?
    }
    .title = Erkläre
worksheet-explain-equal = Alle haben die gleiche Chance. Warum sind deine Säulen selten gleich hoch?
    .title = Erkläre

## The page for the whole class.

worksheet-class = { $kind ->
        [game] Eure Partien: { $pupils } × { $trials } = { $total }
        [turn] Eure Züge: { $pupils } × { $trials } = { $total }
       *[other] Eure Würfe: { $pupils } × { $trials } = { $total }
    }
    .title = Alle zusammen
worksheet-collect = Jedes Kind oder jede Gruppe schreibt die eigenen Zahlen in eine Zeile. Bleibt eine Zeile leer? Dann würfelt jemand auch für sie. Zählt jede Spalte zusammen.
    .title = Sammelt
worksheet-together = Zusammen
worksheet-class-expected = Erwartet
worksheet-class-compare =
    Malt jede Säule bis zu eurer Zahl aus.

    Der dicke Strich zeigt, was zu erwarten ist.
    .title = Vergleicht
worksheet-class-explain = Welches Bild gleicht dem erwarteten mehr: dein eigenes oder das der Klasse? Warum?
    .title = Erklärt

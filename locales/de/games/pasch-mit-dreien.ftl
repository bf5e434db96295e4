title = Pasch mit Dreien
reminder =
    { $dwindling ->
        [true] Drei Würfe, nach jedem bleibt ein Würfel liegen.
       *[false] Dreimal alle drei Würfel werfen.
    }
    Der höchste Pasch gewinnt; ein Drilling schlägt jeden Pasch.
goal = Wirf den besten Pasch oder Drilling.
turn =
    Wirf dreimal hintereinander alle drei Würfel. Es zählt nur ein Pasch oder ein Drilling, also zwei oder drei gleiche
    Würfel. Ein Drilling schlägt jeden Pasch; sonst entscheidet die höhere Augenzahl. Schreib jeden Wurf als Zahl auf:
    zwei Fünfen als 55, drei Zweien als 222, alles ohne Pasch als 0. Dein bester Wurf gilt.
end = Waren alle einmal am Zug, gewinnt der beste Wurf; bei Gleichstand teilt ihr den Sieg.
variant-standard =
    .title = Grundspiel
variant-abnehmend = Nach dem ersten und dem zweiten Wurf legst du je einen Würfel deiner Wahl beiseite. Er bleibt liegen und zählt bei den weiteren Würfen mit.
    .title = Abnehmend
    .turn =
        Wirf dreimal: erst alle drei Würfel, dann zwei, dann einen. Nach dem ersten und dem zweiten Wurf legst du je
        einen Würfel deiner Wahl beiseite. Er bleibt liegen und zählt bei den weiteren Würfen mit.

        Es zählt nur ein Pasch oder ein Drilling, also zwei oder drei gleiche Würfel. Ein Drilling schlägt jeden Pasch;
        sonst entscheidet die höhere Augenzahl. Schreib jeden Wurf als Zahl auf: zwei Fünfen als 55, drei Zweien als
        222, alles ohne Pasch als 0. Dein bester Wurf gilt.
example-1 = Annas bester Wurf sind zwei Fünfen. Beats drei Zweien sind besser, sogar besser als seine zwei Sechsen.
row-best = Bester Wurf
tip = Zu viert wird selbst ein Fünferpasch meistens noch überboten.
    .more = Er hält in { $five } von 100 Partien, ein Sechserpasch in { $six }.
    .unit = Ungeschlagen in 100 Partien zu viert

title = Pasch mit Dreien
reminder =
    { $dwindling ->
        [true] Drei Würfe, nach jedem bleibt ein Würfel liegen.
       *[false] Dreimal alle drei Würfel werfen.
    }
    Der beste Pasch zählt; drei Gleiche schlagen zwei.
goal = Wirf den besten Pasch.
turn =
    Wirf dreimal hintereinander alle drei Würfel. Es zählen nur zwei oder drei gleiche Würfel. Drei Gleiche schlagen jedes Paar;
    sonst entscheiden die höheren Augen. Schreib den Pasch als Zahl auf, zwei Fünfen als 55, drei Zweien als 222. Dein bester Wurf gilt.
end = War jeder einmal am Zug, gewinnt der beste Pasch; bei Gleichstand teilt ihr den Sieg.
variant-standard =
    .title = Grundspiel
variant-abnehmend = Nach dem ersten und dem zweiten Wurf legst du je einen Würfel deiner Wahl beiseite. Er bleibt liegen und zählt bei den weiteren Würfen mit.
    .title = Abnehmend
    .turn =
        Wirf dreimal: erst alle drei Würfel, dann zwei, dann einen. Nach dem ersten und dem zweiten Wurf legst du je einen
        Würfel deiner Wahl beiseite. Er bleibt liegen und zählt bei den weiteren Würfen mit.

        Es zählen nur zwei oder drei gleiche Würfel. Drei Gleiche schlagen jedes Paar; sonst entscheiden die höheren Augen.
        Schreib den Pasch als Zahl auf, zwei Fünfen als 55, drei Zweien als 222. Dein bester Wurf gilt.
example-1 = Annas bester Wurf sind zwei Fünfen. Beats drei Zweien schlagen sie, und auch seine eigenen zwei Sechsen.
row-best = Bester Wurf

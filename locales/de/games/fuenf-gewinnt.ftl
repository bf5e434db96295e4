title = Fünf gewinnt
reminder =
    Bis zu fünf Würfe für die Summe 5, 10 oder 15. Wer die wenigsten
    Würfe braucht, nimmt den Topf. Die meisten Marken gewinnen.
goal = Triff mit möglichst wenigen Würfen eine Summe, die durch fünf teilbar ist.
setup = Jeder bekommt { $coins } Marken.
turn =
    Vor jeder Runde legt jeder { $stake ->
        [one] eine Marke
       *[other] { $stake } Marken
    } in den Topf; wer zu wenig hat, gibt alles ab und scheidet aus. Wirf alle drei Würfel, bis die Summe 5, 10
    oder 15 fällt. Du hast höchstens fünf Würfe und nie mehr als der bisher Beste der Runde. Notiere die Zahl deiner
    Würfe, ohne Treffer eine 0.

    Wer mit den wenigsten Würfen trifft, nimmt den Topf. Bei Gleichstand wird er geteilt, und ein Rest bleibt liegen.
    Trifft niemand, bleibt der ganze Topf für die nächste Runde liegen.
end =
    Die Partie endet nach { $rounds } Runden oder sobald nur einer übrig ist. Wer die meisten Marken hat, gewinnt; der
    Topf zählt nicht mit. Bei Gleichstand teilt ihr den Sieg. Scheiden alle aus, gewinnt niemand.
example-1 = Anna trifft im dritten Wurf. Beat schafft es schon im zweiten und nimmt den Topf.
legend-needed = Würfe bis zum Treffer
tip = Wer später am Zug ist, hat oft weniger Würfe, aber keinen Nachteil.
    .more = Zu dritt gewinnt jeder im Mittel gleich viele Marken.

title = Fünf gewinnt
reminder =
    Bis zu fünf Würfe für die Summe 5, 10 oder 15.
    Wer die wenigsten braucht, nimmt den Topf.
goal = Wirf schneller als die anderen eine Summe, die durch fünf teilbar ist.
setup = Jeder bekommt { $coins } Marken.
turn =
    Vor jeder Runde legt jeder { $stake ->
        [one] eine Marke
       *[other] { $stake } Marken
    } in den Topf; wer das nicht kann, gibt seinen Rest und scheidet aus. Wirf alle drei Würfel, bis die Summe 5, 10 oder 15 fällt:
    höchstens fünfmal und nicht öfter als der bisher Beste der Runde. Notiere die Zahl deiner Würfe, ohne Treffer eine 0.

    Wer mit den wenigsten Würfen trifft, nimmt den Topf. Mehrere teilen ihn, und ein Rest bleibt liegen. Trifft niemand, bleibt der ganze Topf stehen.
end = Nach { $rounds } Runden, oder sobald nur einer übrig ist, gewinnt, wer die meisten Marken hat. Der Topf zählt für niemanden; bei Gleichstand teilt ihr den Sieg. Scheiden alle aus, gewinnt niemand.
example-1 = Anna trifft im dritten Wurf. Beat schafft es schon im zweiten und nimmt den Topf.

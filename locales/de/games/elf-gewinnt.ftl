title = Elf gewinnt
reminder =
    Mit 11 nimmst du den Topf, mit 12 verdoppelst du ihn. Sonst zahlst du
    ein, was bis 11 fehlt. Die meisten Marken gewinnen.
goal = Räume mit der 11 den Topf ab und sammle die meisten Marken.
setup = Jeder bekommt { $coins } Marken und legt { $ante } davon in den Topf.
turn =
    Wirf in deinem Zug beide Würfel einmal:
    - Unter 11: Zahle für jedes fehlende Auge eine Marke in den Topf.
    - 11: Nimm den Topf. Jeder legt wieder { $ante } Marken hinein.
    - 12: Zahle so viel ein, wie schon im Topf liegt.

    Reichen deine Marken nicht, gibst du alle ab und scheidest aus.
end =
    Die Partie endet nach { $rounds } Runden oder sobald nur einer übrig ist. Wer die meisten Marken hat, gewinnt; der
    Topf zählt nicht mit. Bei Gleichstand teilt ihr den Sieg.
example-1 = Anna zahlt 4 Marken, Beat 2. Dann trifft Anna die Elf und nimmt alle 30; beide zahlen neu ein.
example-3 =
    Zu dritt liegen 36 Marken im Topf. Anna fehlen 4 zur Elf, Beat muss den Topf verdoppeln, Chiara räumt ihn ab.
tip = Mehr als jeder Zweite wirft in { $rounds } Runden keine einzige 11.
    .more = Sie fällt im Mittel nur einmal in { $one_in } Würfen.
    .unit = Von 100 Spielern treffen die 11
row-held = Marken nach der Runde
play-note = { "" }
param-ante = Einsatz in den Topf

title = Elf gewinnt
reminder =
    Mit 11 nimmst du den Topf, mit 12 verdoppelst du ihn. Sonst zahlst du
    ein, was bis 11 fehlt. Die meisten Marken gewinnen.
goal = Triff die 11 und räume den Topf ab.
setup = Jeder bekommt { $coins } Marken und legt { $ante } davon in den Topf.
turn =
    Wirf in deinem Zug beide Würfel einmal. Mit 11 nimmst du den Topf, und jeder legt wieder { $ante } Marken hinein.
    Mit 12 zahlst du so viel ein, wie schon im Topf liegt. Bleibst du unter 11, zahlst du für jedes fehlende Auge eine
    Marke in den Topf. Wer nicht voll zahlen kann, zahlt, was er hat, und scheidet aus.
end =
    Die Partie endet nach { $rounds } Runden oder sobald nur einer übrig ist. Wer die meisten Marken hat, gewinnt; der
    Topf zählt nicht mit. Bei Gleichstand teilt ihr den Sieg.
example-1 = Anna zahlt 4 Marken, Beat 2. Dann trifft Anna die Elf und nimmt alle 30; beide zahlen neu ein.

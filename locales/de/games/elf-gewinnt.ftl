title = Elf gewinnt
reminder =
    Die 11 nimmt den Topf, die 12 verdoppelt ihn.
    Sonst einzahlen, was bis 11 fehlt.
goal = Triff die 11 und räume den Topf ab.
setup = Jeder bekommt { $coins } Marken und legt { $ante } davon in den Topf.
turn =
    Wirf in deinem Zug beide Würfel einmal. Mit 11 nimmst du den Topf, und alle setzen wieder { $ante } Marken ein.
    Mit 12 zahlst du so viel ein, wie schon im Topf liegt. Bleibst du unter 11, zahlst du für jedes fehlende Auge eine Marke.
    Wer nicht voll zahlen kann, gibt seinen Rest und scheidet aus.
end = Nach { $rounds } Runden, oder sobald nur einer übrig ist, gewinnt, wer die meisten Marken hat. Der Topf zählt für niemanden; bei Gleichstand teilt ihr den Sieg.
example-1 = Anna zahlt 4 Marken, Beat 2. Dann trifft Anna die Elf und nimmt alle 30; beide setzen neu ein.

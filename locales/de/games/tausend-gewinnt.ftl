title = Tausend gewinnt
reminder =
    Bilde aus jedem der drei Würfe eine dreistellige Zahl. Wessen Summe
    am nächsten an { $target } liegt, aber nicht darüber, gewinnt.
goal = Komm mit drei Zahlen möglichst nah an { $target } heran, ohne darüber zu geraten.
turn =
    Ihr spielt drei Runden. Wirf in deinem Zug die drei Würfel einmal und ordne sie nach Belieben zu einer dreistelligen
    Zahl. Schreib sie sofort auf; ändern darfst du sie nicht mehr. Steigt die Summe deiner Zahlen über { $target },
    scheidest du aus.
end =
    Nach der dritten Runde gewinnt, wer noch dabei ist und die höchste Summe hat; bei Gleichstand teilt ihr den Sieg.
    Scheiden alle aus, gewinnt niemand.
example-1 = Anna schreibt 316 und dann vorsichtig 245. So passt vom letzten Wurf sogar die größte Zahl, 432, und sie kommt auf 993.
row-result = Summe
tip = Stehst du nach zwei Runden bei { $safe }, ist nur einer von { $one_in } Würfen zu hoch.
    .more = Bei { $risky } scheidest du mit dem letzten Wurf meistens aus.
    .unit = So viele von 100 Würfen sind zu hoch

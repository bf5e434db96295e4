title = Tausend gewinnt
reminder =
    Aus jedem Wurf eine dreistellige Zahl bilden.
    Mit drei Zahlen nah an { $target }, aber nicht darüber.
goal = Komm mit drei Zahlen möglichst nah an { $target } heran, ohne darüber zu geraten.
turn =
    Ihr spielt drei Runden. Wirf in deinem Zug die drei Würfel einmal und ordne sie nach Belieben zu einer dreistelligen Zahl.
    Schreib sie sofort auf; ändern darfst du sie nicht mehr. Steigt die Summe deiner Zahlen über { $target }, scheidest du aus.
end = Von den Übrigen gewinnt die höchste Summe; bei Gleichstand teilt ihr den Sieg. Scheiden alle aus, gewinnt niemand.
example-1 = Anna schreibt 316 und dann vorsichtig 245. So passt vom letzten Wurf sogar die größte Zahl, 432, und sie kommt auf 993.
row-result = Summe

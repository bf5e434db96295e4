title = 1 nach rechts, 2 nach links, 6 zur Mitte
reminder =
    Gib eine Marke ab: bei 1 nach rechts, bei 2 nach links,
    bei 6 in die Mitte. Wer die letzte Marke hat, verliert.
goal = Werde deine Marken los und bleib nicht auf der letzten sitzen.
setup = Jeder bekommt { $coins } Marken.
turn =
    Würfle einmal:
    - [1] Gib deinem rechten Nachbarn eine Marke.
    - [2] Gib deinem linken Nachbarn eine.
    - [6] Leg eine in die Mitte, wo sie bleibt.
    - [3][4][5] Nichts geschieht.

    Hast du keine Marke, setzt du aus, bis dir ein Nachbar wieder eine gibt.
end = Liegen alle Marken bis auf eine in der Mitte, verliert sofort, wer diese hat. Alle anderen gewinnen.
example-1 = Anna gibt mit der 1 eine Marke nach rechts zu Chiara. Beats 6 geht in die Mitte, Chiaras 4 bewirkt nichts. Annas 2 geht nach links zu Beat.
play-pay-pot = { $from } legt eine Marke in die Mitte.
play-pay = { $from } gibt { $to } eine Marke.
tip = Freu dich nicht zu früh: Auch ohne Marken kannst du noch verlieren.
    .more = Haben deine drei Mitspieler noch je drei Marken, trifft es dich in { $empty } von 100 Partien.

title = Streichhölzer auswürfeln
reminder =
    Gib für jede 6 ein Holz in die Mitte, für jede 2 eines nach links, für jede 1
    eines nach rechts. Wer das letzte Holz hat, verliert.
goal = Werde deine Streichhölzer los und bleib nicht auf dem letzten sitzen.
setup = Jeder bekommt { $coins } Streichhölzer.
turn =
    Wirf alle drei Würfel. Gib in dieser Reihenfolge Hölzer ab, solange dein Vorrat reicht:
    - Für jede [6] eines in die Mitte, wo es bleibt.
    - Für jede [2] eines nach links.
    - Für jede [1] eines nach rechts.

    Andere Zahlen bewirken nichts. Hast du kein Holz, setzt du aus, bis dir ein Nachbar wieder eines gibt.
end = Liegen alle Hölzer bis auf eines in der Mitte, verliert sofort, wer dieses hat, auch mitten im Zug. Alle anderen gewinnen.
example-1 = Anna legt ein Holz in die Mitte und gibt eines nach rechts zu Chiara. Beat gibt zwei nach links, ebenfalls zu Chiara. Sie legt zwei in die Mitte.
example-4 = Anna legt ein Holz in die Mitte und gibt eines nach rechts zu Chiara. Beat gibt zwei nach links, ebenfalls zu Chiara.
play-pay-pot = { $from } legt ein Holz in die Mitte.
play-pay = { $from } gibt { $to } ein Holz.

title = Nimm-Spiele
reminder =
    Nehmt abwechselnd Hölzer weg.
    Wer das letzte nimmt, verliert.
goal = Überlass das letzte Streichholz deinem Gegenüber.
setup = Legt { $matches } Streichhölzer auf den Tisch.
turn = Ihr nehmt abwechselnd 1 bis { $most } Hölzer weg. Niemand darf aussetzen.
end = Wer das letzte Holz nimmt, verliert.
variant-elf =
    .title = Ein Haufen
variant-haufen = Legt drei Haufen mit { $small }, { $middle } und { $large } Hölzern. Nimm so viele, wie du willst, aber nur von einem Haufen.
    .title = Drei Haufen
    .setup = Legt drei Haufen mit { $small }, { $middle } und { $large } Streichhölzern.
    .turn = Ihr seid abwechselnd am Zug. Wähle einen Haufen und nimm von ihm so viele Hölzer, wie du willst, aber mindestens eines.
variant-sonne = Legt { $rays } Hölzer als Strahlen einer Sonne. Nimm 1 bis { $most } Hölzer, die ohne Lücke nebeneinanderliegen.
    .title = Sonne
    .setup = Legt { $rays } Streichhölzer im Kreis, als Strahlen einer Sonne.
    .turn =
        Ihr nehmt abwechselnd 1 bis { $most } Hölzer weg, die ohne Lücke nebeneinanderliegen. Lücken bleiben offen.
        Niemand darf aussetzen.
variant-gitter =
    Legt 16 Hölzer in vier Reihen zu je vier. Nimm aus einer Reihe oder Spalte beliebig viele, die ohne Lücke
    aufeinanderfolgen. Hier gewinnt, wer das letzte nimmt.
    .title = Gitter
    .reminder =
        Nehmt abwechselnd Hölzer aus einer Reihe oder Spalte.
        Wer das letzte nimmt, gewinnt.
    .goal = Nimm das letzte Streichholz.
    .setup = Legt 16 Streichhölzer in vier Reihen zu je vier.
    .turn =
        Ihr seid abwechselnd am Zug. Nimm aus einer Reihe oder einer Spalte ein Holz oder mehrere, die ohne Lücke
        aufeinanderfolgen. Lücken bleiben offen.
    .end = Wer das letzte Holz nimmt, gewinnt.
example-1 = Anna kennt den Trick: Sie lässt erst 9, dann 5 Hölzer liegen und zuletzt nur 1. Was Beat auch tut, das letzte bleibt ihm.
item-matches = Streichhölzer
choice-heap = { $player } wählt Haufen { $value }.
choice-first = { $player } beginnt bei Holz { $value }.
choice-last = { $player } nimmt alles bis Holz { $value }.
say-left = Übrig: { $n }.
name-left = Übrige Hölzer
name-heap = Haufen
name-heaps = Hölzer je Haufen
name-first = Erstes Holz
name-last = Letztes Holz
tip = Lass { $high } Hölzer liegen, dann { $low }, dann 1: So gewinnst du immer.
    .more = Fang an und nimm { $first }. Ergänze dann jeden Zug des anderen auf { $step } Hölzer.
    .unit = Hölzer nach deinem Zug
param-most = Höchstzahl pro Zug
param-small = Erster Haufen
param-middle = Zweiter Haufen
param-large = Dritter Haufen
param-rays = Strahlen der Sonne

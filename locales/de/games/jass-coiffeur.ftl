title = Coiffeur-Jass
reminder =
    Jede Partei wählt jede Zeile einmal. Nur die wählende Partei punktet:
    Kartenpunkte mal Faktor. Die höchste Summe gewinnt.
goal = Spiel jede Trumpfart einmal, und heb dir die teuren für gute Karten auf.
setup =
    Ihr spielt mit 36 Jasskarten, je neun, und stecht wie im Schieber. Wer sich gegenübersitzt, bildet eine Partei und
    teilt sich eine Spalte. Gegeben wird reihum nach rechts.
rule-choice =
    Wer rechts vom Geber sitzt, wählt eine Zeile, die seine Partei noch frei hat, oder schiebt nach rechts weiter.
    Schieben alle, muss der Erste wählen. Eine Partei ohne freie Zeile wird übersprungen. Wer gewählt hat, spielt aus.

    Obenabe (↓) und Undenufe (↑) haben keinen Trumpf: Es sticht die höchste beziehungsweise die tiefste Karte der
    ausgespielten Farbe. Beim Joker wählst du frei eine Farbe, Obenabe oder Undenufe.{ $slalom ->
        [true] { " " }Im Slalom wechseln Obenabe und Undenufe nach jedem Stich, im Guschti einmal nach dem fünften (zu dritt nach dem sechsten). Die Karten zählen wie im ersten Stich.
       *[false] { "" }
    }
    .title = Trumpf wählen
rule-score =
    Nur die Partei, die gewählt hat, zählt die Kartenpunkte ihrer Stiche. Mit den 5 für den letzten Stich sind 157
    Punkte im Spiel; ein Match (alle Stiche) zählt { $all_tricks }. Weis und Stöck gelten nicht. Schreibt die Punkte
    auf die Linie, nehmt sie mit dem Faktor mal und tragt das Ergebnis ins Kästchen ein. Sind alle Zeilen voll,
    gewinnt die höchste Summe; bei Gleichstand teilt ihr den Sieg.
    .title = Wertung
variant-zu-viert =
    .title = Zu viert
variant-zu-dritt =
    Alle spielen für sich und bekommen zwölf Karten. Wer gewählt hat, spielt gegen die beiden anderen.
    .title = Zu dritt
    .setup = Ihr spielt mit 36 Jasskarten und stecht wie im Schieber. { variant-zu-dritt } Gegeben wird reihum nach rechts.
column-cards = Punkte
column-points = Ergebnis
legend-obenabe = Obenabe
legend-undenufe = Undenufe
row-acorns = Eichel, Schaufel
row-roses = Rosen, Kreuz
row-shields = Schilten, Ecken
row-bells = Schellen, Herz
row-obenabe = Obenabe
row-undenufe = Undenufe
row-mixed-1 = Slalom
row-mixed-2 = Guschti
row-jokers-1 = Joker
row-jokers-2 = Joker
reference-cards = Karten
reference-trumps = Im Trumpf
reference-no-trumps = Ohne Trumpf
reference-deal = Stiche
label-ace = Ass
label-king = König
label-queen = Ober
label-jack = Under
label-ten = Banner
label-nine = Neun
label-eight = Acht
label-six = Sechs
label-others = Übrige
label-last = Letzter Stich
label-all = Im Spiel
label-match = Alle Stiche
param-all_tricks = Punkte für einen Match
param-slalom = Mit Slalom und Guschti

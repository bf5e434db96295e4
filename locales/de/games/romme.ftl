title = Rommé
reminder =
    Wer fertig ist, schreibt 0, die anderen zählen ihre Karten.
    Die wenigsten Punkte gewinnen.
goal = Werde deine Karten als Erster los, damit du möglichst wenige Punkte aufschreiben musst.
rule-meld =
    Wer zum ersten Mal auslegt, braucht mindestens { $meld } Punkte. Die Karten zählen wie bei der Abrechnung, doch ein
    Joker gilt so viel wie die Karte, die er ersetzt, und das Ass in der Folge Ass-2-3 nur 1.
    .title = Erstauslage
rule-count =
    Wer die letzte Karte ablegt, schreibt 0. Alle anderen zählen, was sie noch in der Hand haben: Joker { $joker }, Ass 11, König, Dame und Bube je 10, jede andere Karte ihre Zahl.

    Schreibt die Punkte jeder Runde in eine Zeile und zählt am Ende zusammen.
    .title = Abrechnung
end = Nach { $rounds ->
        [one] einer Runde
       *[other] { $rounds } Runden
    } gewinnt, wer die wenigsten Punkte hat.

reference-hand = Auf der Hand
reference-meld = Erstauslage
label-joker = Joker
label-ace = Ass
label-court = Bilder
label-numbers = Zahlen
label-least = Punkte
label-low-ace = Ass vor der 2

item-pack = { $count ->
    [one] { $count } Kartenspiel
   *[other] { $count } Kartenspiele
} mit 110 Karten
param-rounds = Durchgänge
param-meld = Punkte fürs erste Auslegen
param-joker = Punkte für einen Joker in der Hand

title = Dreiundzwanzig
reminder =
    Rechne mit allen vier Würfeln bis nah an { $target }.
    Wer darüber liegt, zahlt; sonst der Niedrigste.
goal = Rechne dich mit vier Würfeln möglichst nah an die { $target } heran, aber nicht darüber.
setup = Jeder bekommt { $rounds } Marken.
turn =
    Wirf vier Würfel. In 30 Sekunden verbindest du sie mit Plus, Minus, Mal und Geteilt und nennst dein Ergebnis.
    Jeder Würfel kommt genau einmal vor. Klammern sind erlaubt, Divisionen müssen aufgehen.

    Waren alle dran, zahlt jeder, der über { $target } liegt, eine Marke in den Topf. Liegt niemand darüber, zahlen alle mit dem
    niedrigsten Ergebnis. Liegen dabei alle gleichauf, zahlt niemand.
end = Nach { $rounds } Runden gewinnt, wer die meisten Marken hat; bei Gleichstand teilt ihr den Sieg.
example-1 = Anna trifft genau: (6 + 1) × 4 − 5 = 23. Chiara kommt auf 22, Beat nur auf 18. Er zahlt eine Marke.
item-timer = { $count } Uhr mit Sekundenzeiger
choice-result = { $player } errechnet { $value }.
name-result = Ergebnis

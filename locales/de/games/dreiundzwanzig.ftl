title = Dreiundzwanzig
reminder =
    Rechne dich mit allen vier Würfeln nah an { $target } heran. Wer darüber liegt,
    zahlt eine Marke, sonst der Niedrigste. Die meisten Marken gewinnen.
goal =
    Im Wilden Westen rechnet keiner so flink wie Bankier und Wirt. Rechne dich mit vier Würfeln möglichst nah an die
    { $target } heran, aber nicht darüber.
setup = Jeder bekommt { $rounds } Marken.
turn =
    Wirf vier Würfel. Du hast 30 Sekunden, um aus den vier Zahlen eine Rechnung zu bilden und aufzuschreiben; sonst gilt
    ihre Summe. Plus, Minus, Mal und Geteilt darfst du beliebig verwenden. Jeder Würfel kommt genau einmal vor. Klammern
    sind erlaubt, Brüche und negative Zahlen nicht.

    Waren alle am Zug, zahlt jeder, der über { $target } liegt, eine Marke in den Topf. Liegt niemand darüber, zahlen
    alle mit dem niedrigsten Ergebnis. Haben alle dasselbe Ergebnis und liegt es nicht darüber, zahlt niemand.
end = Nach { $rounds } Runden gewinnt, wer die meisten Marken hat; bei Gleichstand teilt ihr den Sieg.
example-1 = Anna trifft genau, Chiara fast. Niemand liegt darüber, also zahlt Beat für das niedrigste Ergebnis.
example-3 = Anna trifft genau, Beat fast. Niemand liegt darüber, also zahlt Chiara für das niedrigste Ergebnis.
item-timer = { $count } Uhr mit Sekundenzeiger
choice-result = { $player } errechnet { $value }.
name-result = Ergebnis
play-note = { "" }
tip = Such weiter: Mit { $exact } von 100 Würfen kommst du genau auf { $target }.
    .more = Nur bei { $far } von 100 musst du dich mit { $low } oder weniger begnügen.
    .unit = Bestes Ergebnis in 100 Würfen

title = Craps
reminder =
    7 und 11 gewinnen; 2, 3 und 12 verlieren. Jede andere Summe
    musst du vor einer 7 wiederholen. Die meisten Marken gewinnen.
goal = Gewinne als Werfer und als Bank die meisten Marken.
setup = Jeder bekommt { $coins } { $coins ->
        [one] Marke
       *[other] Marken
    }.
turn =
    Du spielst gegen deinen rechten Nachbarn, die Bank. Setze höchstens so viele Marken, wie jeder von euch beiden
    zahlen kann, und wirf zwei Würfel:
    - 7 oder 11: Du gewinnst die Wette.
    - 2, 3 oder 12: Du verlierst sie.
    - Jede andere Summe wird deine Zielzahl. Würfle weiter: Fällt zuerst die Zielzahl, gewinnst du. Fällt zuerst eine 7,
      verlierst du.

    Gewinnst du, zahlt dir die Bank so viel, wie du gesetzt hast, und du setzt neu. Verlierst du, bekommt sie den
    Einsatz, und dein Zug endet. Er endet auch, wenn einer von euch beiden keine Marken hat. Dann übernimmst du die
    Bank, und der Nächste wirft.
end = War jeder einmal Werfer, gewinnt, wer die meisten Marken hat; bei Gleichstand teilt ihr den Sieg.
example-1 =
    Anna setzt 5 Marken. Ihre Zielzahl, die 8, fällt vor der Sieben: Beat zahlt. Dann verliert Anna sofort mit einer 3.
say-point = Die Zielzahl ist { $n }.
tip = Die besten Zielzahlen sind 6 und 8.
    .more = Doch selbst mit ihnen gewinnst du nur { $best } von 100 Wetten.
    .unit = Siege in 100 Wetten, je nach Zielzahl

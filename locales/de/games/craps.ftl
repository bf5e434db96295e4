title = Craps
reminder =
    7 und 11 gewinnen; 2, 3 und 12 verlieren.
    Jede andere Summe muss vor der 7 wiederkommen.
goal = Gewinne als Werfer und als Bank die meisten Marken.
setup = Jeder bekommt { $coins } { $coins ->
        [one] Marke
       *[other] Marken
    }.
turn =
    Du spielst gegen deinen rechten Nachbarn, die Bank. Setze einen Betrag, den jeder von euch beiden zahlen kann, und wirf zwei Würfel.
    Mit der Summe 7 oder 11 gewinnst du sofort, mit 2, 3 oder 12 verlierst du. Jede andere Summe wird dein Punkt: Wirf weiter,
    bis er wiederkommt und du gewinnst oder bis eine 7 fällt und du verlierst.

    Gewinnst du, zahlt dir die Bank so viel, wie du gesetzt hast, und du setzt neu. Verlierst du, bekommt sie den Einsatz. Dann
    wirst du die Bank, und der Nächste wirft. Das gilt auch, wenn einer von euch beiden keine Marken hat.
end = War jeder einmal Werfer, gewinnt, wer die meisten Marken hat; bei Gleichstand teilt ihr den Sieg.
example-1 = Anna setzt 5 Marken. Ihr Punkt ist die 8, und er kommt vor der Sieben wieder: Beat zahlt. Den nächsten Einsatz verliert sie sofort mit einer 3.
say-point = Der Punkt ist { $n }.

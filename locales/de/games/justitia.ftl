title = Justitia
reminder =
    Dreimal würfeln. Die höchste Summe zahlt eine Marke.
    Wer zuerst keine mehr hat, gewinnt den Topf.
goal = Zahle als Erster alle deine Marken ein, und die Gerechtigkeit schenkt dir den Topf.
setup = Jeder bekommt { $coins } Marken.
turn =
    In jeder Runde würfelt jeder dreimal und zählt die Augen zusammen. Wer die höchste Summe hat, legt eine Marke in den
    Topf. Haben mehrere diese Summe, zahlt jeder von ihnen.
end =
    Wer seine letzte Marke zahlt, gewinnt und nimmt den ganzen Topf. Gelingt das mehreren in derselben Runde, teilen
    sie Sieg und Topf; ein Rest bleibt liegen.
say-sum = { $player } hat zusammen { $n }.
example-1 = Anna kommt auf 13, Beat auf 8. Anna zahlt eine Marke und ist dem Topf damit näher.
example-3 = Anna kommt auf 8, Beat auf 13. Beat zahlt eine Marke und ist dem Sieg damit näher.
tip = Zu viert wirst du ab einer Summe von { $enough } meistens eine Marke los.
    .unit = So oft zahlst du in 100 Runden, je Summe

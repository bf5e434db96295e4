title = Köpfchen Eins bis Sechzehn
reminder =
    Errechne mit + − × ÷ deine nächsten Zahlen und streiche sie.
    Wer zuerst bis { $top } und zurück kommt, gewinnt.
goal = Streiche als Erster die Zahlen von 1 bis { $top } und wieder zurück.
turn =
    Wirf einmal mit drei Würfeln und bilde daraus die nächste offene Zahl deines Zettels. Du darfst einen, zwei oder
    alle drei Würfel verwenden, jeden höchstens einmal. Plus, Minus, Mal, Geteilt und Klammern sind erlaubt; Divisionen
    müssen aufgehen.

    Gelingt es, streichst du die Zahl und versuchst mit demselben Wurf die nächste. Sobald dir eine Zahl nicht gelingt,
    endet dein Zug. Die { $top } steht zweimal da; du streichst beide mit demselben Wurf.
end = Wer zuerst auf dem Rückweg die 1 streicht, gewinnt sofort.
example-1 = Mit 2, 3 und 5 kommt Anna bis zur 11, denn 2 × 3 + 5 = 11. Ihr zweiter Wurf ergibt keine 12. Der dritte reicht bis zur 13.
example-2 =
    Aus 1, 3 und 4 bildet Anna 11, 12 und 13. Ihr nächster Wurf bringt sie bis zur 16 und gleich wieder zurück bis zur
    14.
tip = Die härteste Nuss ist nicht die { $top }, sondern die { $hardest }.
    .more = Nur { $least } von 100 Würfen ergeben sie: Rechne hier besonders gründlich.
    .unit = Passende Würfe von 100, je Zahl

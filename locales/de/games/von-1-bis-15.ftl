title = Von 1 bis 15 und zurück
reminder =
    Errechne mit + und − deine nächsten Zahlen und streiche sie.
    Wer zuerst bis { $top } und zurück kommt, gewinnt.
goal =
    Streiche als Erster die Zahlen von 1 bis { $top } und wieder zurück. So sollen sich im Wilden Westen die Häftlinge
    die Zeit vertrieben haben.
turn =
    Wirf einmal mit drei Würfeln und bilde daraus die nächste offene Zahl deines Zettels. Du darfst einen, zwei oder
    alle drei Würfel verwenden, jeden höchstens einmal. Erlaubt sind nur Plus und Minus.

    Gelingt es, streichst du die Zahl und versuchst mit demselben Wurf die nächste. Sobald dir eine Zahl nicht gelingt,
    endet dein Zug. Die { $top } steht zweimal da; du streichst beide mit demselben Wurf.
example-1 = Aus 1, 3 und 5 bildet Anna alle Zahlen bis 9. Ihr zweiter Wurf ergibt keine 10. Mit dem dritten streicht sie 10 und 11.
example-2 = Anna braucht die 7. Aus 1, 3 und 5 bildet sie 7, 8 und 9, aus ihrem nächsten Wurf 10, 11 und 12.
tip = Ab der 13 hilft kein Tüfteln: Zähle einfach alle drei Würfel zusammen.
    .more = Die { $top } gelingt nur in einem von { $one_in } Würfen.
    .unit = Passende Würfe von 100, je Zahl

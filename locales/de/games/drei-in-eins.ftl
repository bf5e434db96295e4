title = Drei in Eins
reminder =
    Sag 3, 10 oder 11 an und würfle. Triffst du, legst du eine Marke ab,
    bei der 3 alle. Wer zuerst keine mehr hat, gewinnt.
goal = Werde als Erster deine Marken los.
setup = Jeder bekommt { $coins } Marken.
turn =
    Sag in deinem Zug eine Summe an: 3, 10 oder 11. Wirf dann die drei Würfel einmal. Triffst du deine Ansage, legst du
    eine Marke in den Topf; mit der angesagten 3 sogar alle. Ob Treffer oder nicht, danach ist der Nächste am Zug.
end = Wer keine Marke mehr hat, gewinnt sofort.
example-1 = Anna sagt 10 an, trifft und legt eine Marke ab. Auch Beat wirft zehn Augen, hatte aber 11 angesagt.
example-3 =
    Anna trifft ihre 10 und legt eine Marke ab. Nach zwei Fehlwürfen wagt Beat die 3, trifft und ist alle Marken los.
choice-call = { $player } sagt { $value } an.
name-call = Ansage
tip = Sag 10 oder 11 an: Jede der beiden fällt { $times }-mal so oft wie die 3.
    .more = Wer dagegen immer die 3 wagt, gewinnt zu zweit nur { $daring } von 100 Partien.
    .unit = Treffer in 216 Würfen

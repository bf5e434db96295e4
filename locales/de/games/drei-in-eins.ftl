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
choice-call = { $player } sagt { $value } an.
name-call = Ansage

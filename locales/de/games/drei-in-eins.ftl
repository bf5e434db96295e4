title = Drei in Eins
reminder =
    3, 10 oder 11 ansagen, dann einmal würfeln.
    Bei einem Treffer eine Marke ablegen, bei der 3 alle.
goal = Werde als Erster deine Marken los.
setup = Jeder bekommt { $coins } Marken.
turn =
    Sag in deinem Zug eine Summe an: 3, 10 oder 11. Wirf dann die drei Würfel einmal. Triffst du deine Ansage, legst du eine Marke
    in den Topf; mit der angesagten 3 sogar alle. Ob Treffer oder nicht, danach ist der Nächste dran.
end = Wer keine Marke mehr hat, gewinnt sofort.
example-1 = Anna sagt 10 an, trifft und legt eine Marke ab. Auch Beat wirft zehn Augen, hatte aber 11 angesagt.
choice-call = { $player } sagt { $value } an.
name-call = Ansage

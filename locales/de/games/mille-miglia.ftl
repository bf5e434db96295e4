title = Mille Miglia
reminder =
    Wirf erst eine 6, später eine 1. Danach bringt jedes Auge 10 km,
    zwei Fünfen bringen 250 km. Wer zuerst { $distance } km schafft, gewinnt.
goal = Fahre als Erster { $distance } km.
turn =
    Wirf in deinem Zug die drei Würfel einmal. Zuerst brauchst du eine 6 für den Startplatz, dann in einem späteren Zug
    eine 1 für den Start. Ein Würfel mit dieser Zahl genügt.

    Vom nächsten Zug an fährst du: Jedes Auge bringt 10 km. Zwei Fünfen bringen zusammen 250 km, und der dritte Würfel
    zählt wie gewohnt, auch eine dritte Fünf.
end = Wer { $distance } km oder mehr erreicht, gewinnt sofort.
example-1 = Mit der 6 und dann der 1 ist Anna gestartet. Sie fährt 60 km, danach mit dem Fünferpasch und der Zwei 270.
row-grid = Startplatz
row-start = Start
say-grid = { $player } hat einen Startplatz.
say-start = { $player } startet.
play-note = { "" }
tip = Nach { $late } Runden stehen noch { $stalled } von 100 Wagen am Start.
    .more = Es liegt also nicht an dir, wenn der Motor nicht anspringt.
    .unit = So viele von 100 Wagen stehen noch
param-distance = Strecke in km

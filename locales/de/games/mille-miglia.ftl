title = Mille Miglia
reminder =
    Erst eine 6, später eine 1, dann 10 km pro Auge.
    Zwei Fünfen: 250 km. Das Ziel liegt bei { $distance } km.
goal = Fahre als Erster { $distance } km.
turn =
    Wirf in deinem Zug die drei Würfel einmal. Zuerst brauchst du eine 6 für den Startplatz, dann in einem späteren Zug eine 1 für den Start.
    Ein Würfel mit dieser Zahl genügt.

    Vom nächsten Zug an fährst du: Jedes Auge bringt 10 km. Zwei Fünfen bringen zusammen 250 km, und der dritte Würfel zählt wie sonst dazu.
end = Wer { $distance } km oder mehr erreicht, gewinnt sofort.
example-1 = Mit der 6 und dann der 1 ist Anna gestartet. Sie fährt 60 km, danach mit dem Fünferpasch und der Zwei 270.
row-grid = Startplatz
row-start = Start
say-grid = { $player } hat einen Startplatz.
say-start = { $player } startet.
play-note = { "" }

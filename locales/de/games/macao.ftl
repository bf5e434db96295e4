title = Macao
reminder =
    Würfle dreimal, auf Wunsch ein viertes Mal. Wer am nächsten
    an { $limit } kommt, gewinnt; wer darüber liegt, scheidet aus.
goal = Komm mit deinen Würfen möglichst nah an { $limit } heran, aber nicht darüber.
turn =
    Würfle dreimal und zähle die Augen zusammen. Dann entscheidest du: Du hörst auf, oder du wagst einen vierten Wurf,
    der auf jeden Fall mitzählt. Trag deine Summe ein.

    Liegt sie über { $limit }, schreibst du 0 und scheidest aus. Das kann schon in den ersten drei Würfen passieren.
end =
    Waren alle einmal am Zug, gewinnt die höchste eingetragene Summe. Bei Gleichstand teilt ihr den Sieg. Sind alle
    ausgeschieden, gewinnt niemand.
say-over = { $player } kommt auf { $n }: zu viel.
example-1 = Anna hört bei 11 auf. Beat liegt nach drei Würfen zurück und muss den vierten wagen. Mit 13 scheidet er aus.
name-best = Bisher beste Summe
tip = Ab { $stop } Augen bringt Aufhören im Mittel mehr als ein vierter Wurf.
    .more = Hat aber schon jemand mehr als du, musst du den Wurf wagen.
    .unit = Punkte im Mittel
param-limit = Grenze

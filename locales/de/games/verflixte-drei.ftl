title = Die verflixte Drei
reminder =
    Würfle und zähle zusammen, bis eine 3 fällt.
    Sie zählt nicht mit. Die meisten Punkte gewinnen.
goal = Sammle möglichst viele Augen, bevor die verflixte Drei fällt.
turn =
    Würfle immer wieder und zähle die Augen laut zusammen. Sobald du eine 3 wirfst, ist dein Zug vorbei. Dieser Wurf
    zählt nicht mit; alles, was du vorher gewürfelt hast, schreibst du als Punkte auf.
end = Waren alle einmal am Zug, gewinnt, wer die meisten Punkte hat. Bei Gleichstand teilt ihr den Sieg.
row-result = Punkte
example-1 = Anna sammelt 14 Punkte, bevor die 3 fällt. Beat erwischt es schon im zweiten Wurf; ihm bleiben 4.
tip = Kein Vorsprung ist sicher: { $fifty } von 100 Zügen bringen 50 Punkte oder mehr.
    .more = Dafür endet jeder sechste Zug schon mit dem ersten Wurf.
    .unit = Züge mit so vielen Punkten, von 100

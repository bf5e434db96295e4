title = Die böse Eins
reminder =
    Pro Runde ein Wurf. Nach einer 1 würfelst du nicht mehr,
    deine Punkte bleiben. Die meisten Punkte gewinnen.
goal = Sammle möglichst viele Augen, bevor dich die böse Eins erwischt.
turn =
    Würfle einmal und schreib die Augen als Punkte auf. Eine 1 zählt nichts, und du darfst in dieser Partie nicht mehr
    würfeln. Deine bisherigen Punkte behältst du aber, und du kannst mit ihnen noch gewinnen.
end =
    Die Partie endet nach { $rounds } Runden oder wenn niemand mehr würfeln darf. Wer die meisten Punkte hat, gewinnt.
    Bei Gleichstand teilt ihr den Sieg.
say-stopped = { $player } darf nicht mehr würfeln.
example-1 = Anna wirft in der dritten Runde die 1 und bleibt bei 11 Punkten stehen. Das reicht, denn Beat erwischt es schon bei 9.
example-2 =
    Anna wirft in der zweiten Runde die 1 und bleibt bei 6 Punkten stehen. Das reicht, denn Beat erwischt es schon bei
    5.
tip = Nur { $spared } von 100 Spielern überstehen alle { $rounds } Runden ohne eine 1.
    .more = Doch zu viert werden { $stopped_winner } von 100 Partien trotz einer 1 gewonnen.
    .unit = So viele von 100 würfeln noch

title = Käsekästchen
reminder =
    Ziehe einen Strich. Schließt er ein Kästchen, gehört es dir,
    und du ziehst noch einen. Die meisten Kästchen gewinnen.
goal = Schließe die meisten Kästchen.
setup =
    Ihr braucht ein Punktegitter für { $size } mal { $size } Kästchen. Jeder wählt ein Zeichen. Lost aus, wer beginnt.
turn = Verbindet reihum zwei Nachbarpunkte, waagrecht oder senkrecht. Die Striche gehören niemandem. Keiner setzt aus.
rule-box =
    Ziehst du die vierte Seite eines Kästchens, male dein Zeichen hinein und ziehe noch einen Strich. Schließt ein
    Strich zwei Kästchen, bekommst du beide, ziehst aber nur einmal. Schließen ist keine Pflicht.
    .title = Kästchen
end = Sind alle Striche gezogen, gewinnt, wer die meisten Kästchen hat. Bei gleich vielen teilt ihr euch den Sieg.
example-1 = Anna zieht die dritte Seite, Beat die vierte. Er ist noch einmal dran.
choice-stroke = { $player } zieht den Strich { $value }.
tip = Bleiben nur lange Ketten von Kästchen, lass beim Abräumen die letzten zwei stehen.
    .more = Ziehe den Strich an ihrem fernen Ende. Wer die zwei nimmt, muss dir die nächste Kette öffnen.
param-size = Kästchen pro Seite

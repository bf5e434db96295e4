title = Rausschmeißer
reminder =
    Vergleiche deine Summe mit der davor: Wer niedriger liegt, bekommt
    den Unterschied als Striche. Die wenigsten Striche gewinnen.
goal = Sammle in { $rounds } Runden die wenigsten Striche. Mit diesem Spiel vertreiben sich die Türsteher im Saloon die Zeit.
turn =
    Wirf zwei Würfel, notiere die Summe und vergleiche sie mit der deines Vorgängers. Wer von euch beiden niedriger
    liegt, bekommt den Unterschied als Striche. Gleiche Summen kosten nichts. Der allererste Wurf legt nur vor; danach
    vergleicht der Erste jeder Runde mit dem Letzten der vorigen.
end = Nach { $rounds } Runden gewinnt, wer die wenigsten Striche hat; bei Gleichstand teilt ihr den Sieg.
example-1 =
    Beats 6 kommt ihn teuer zu stehen: 3 Striche gegen Annas 9 und noch 2 gegen Chiaras 8. Annas zweiter Wurf zieht
    gleich und kostet nichts.
play-note = { "" }
tip = Zu viert gewinnt öfter, wer als Erster oder als Letzter würfelt.
    .more = Ihre Würfe werden einmal weniger verglichen als die der anderen.
    .unit = Siege in 100 Partien zu viert

title = Rausschmeißer
reminder =
    Vergleiche mit dem Wurf vor dir: Der niedrigere
    bekommt den Unterschied in Strichen.
goal = Sammle in { $rounds } Runden die wenigsten Striche.
turn =
    Wirf zwei Würfel und vergleiche die Summe mit dem Wurf davor. Wer von euch beiden niedriger liegt, bekommt den Unterschied
    als Striche. Gleiche Summen kosten nichts. Der allererste Wurf legt nur vor; danach wird auch von einer Runde zur nächsten verglichen.
end = Nach { $rounds } Runden gewinnt, wer die wenigsten Striche hat; bei Gleichstand teilt ihr den Sieg.
example-1 = Beats 6 kommt ihn teuer: 3 Striche gegen Annas 9 und noch 2 gegen Chiaras 8. Annas zweiter Wurf zieht gleich und kostet nichts.

title = Einen von hinten
reminder =
    Höher als der Wurf davor: Strich für den anderen.
    Niedriger: Strich für dich. Bei { $limit } ist Schluss.
goal = Übertriff den Wurf vor dir und bleib am längsten im Spiel.
turn =
    Wirf zwei Würfel und nenne die Summe. Ist sie höher als die vorige, bekommt einen Strich, wer vor dir geworfen hat.
    Ist sie niedriger, bekommst du ihn.

    Bei gleicher Summe geschieht noch nichts, doch der Nächste tritt gegen alle an, die sie hintereinander geworfen haben: Wirft er höher,
    bekommt jeder von ihnen einen Strich. Wirft er niedriger, bekommt er für jeden von ihnen einen. Gegen sich selbst tritt niemand an.
end = Wer { $limit } Striche hat, scheidet aus; sein letzter Wurf gilt noch. Wer übrig bleibt, gewinnt.
example-1 = Beat und Chiara werfen niedriger und bekommen je einen Strich. Dario zieht mit der 5 gleich. Annas 7 übertrifft beide: ein Strich für Chiara, einer für Dario.

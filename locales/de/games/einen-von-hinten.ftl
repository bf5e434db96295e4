title = Einen von hinten
reminder =
    Du gegen deinen Vorgänger: Wer niedriger wirft, bekommt einen Strich.
    Mit { $limit } Strichen scheidest du aus. Wer übrig bleibt, gewinnt.
goal = Wirf höher als dein Vorgänger, vermeide so Striche und bleib am längsten im Spiel.
turn =
    Wirf zwei Würfel und nenne die Summe. Der erste Wurf der Partie legt nur vor. Wirfst du höher als dein Vorgänger,
    bekommt er einen Strich. Wirfst du niedriger, bekommst du einen.

    Bei gleicher Summe geschieht noch nichts. Der Nächste tritt dann gegen alle an, die diese Summe hintereinander
    geworfen haben: Wirft er höher, bekommt jeder von ihnen einen Strich. Wirft er niedriger, bekommt er für jeden von
    ihnen einen. Gegen sich selbst tritt niemand an.
end = Wer { $limit } Striche hat, scheidet aus; sein letzter Wurf gilt noch. Wer übrig bleibt, gewinnt.
example-1 = Beat und Chiara werfen niedriger und bekommen je einen Strich. Dario zieht mit der 5 gleich. Annas 7 übertrifft beide: ein Strich für Chiara, einer für Dario.
param-limit = Striche bis zum Ausscheiden

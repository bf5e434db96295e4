title = Knobeln II: Gerade oder Ungerade
reminder =
    0 bis 3 Hölzer in der Faust: gerade oder ungerade?
    Richtig geraten gibt einen Punkt. Wer mehr Punkte hat, gewinnt.
goal = Gerade oder ungerade? Rate öfter richtig als dein Gegenüber.
turn =
    Nimm unter dem Tisch 0 bis 3 Hölzer in die Faust und leg die Faust auf den Tisch. Dein Gegenüber rät, ob die Anzahl
    gerade oder ungerade ist; 0 ist gerade. Öffne die Faust. Wer richtig geraten hat, bekommt einen Punkt. Dann tauscht
    ihr die Rollen.
end = Hat jeder { $guesses }-mal geraten, gewinnt, wer mehr Punkte hat; bei Gleichstand teilt ihr den Sieg.
example-1 = Annas Faust ist leer, und Beat tippt auf gerade: ein Strich für ihn. Dann tippt Anna auf gerade, doch Beat hält 3 Hölzer.
example-2 =
    Beat tippt auf gerade (0 oder 2), später auf ungerade (1 oder 3), und hat beide Male recht. Anna irrt sich: 0 ist
    gerade.
choice-fist = { $player } versteckt in der Faust: { $value }.
choice-even = { $value ->
    [true] { $player } tippt auf gerade.
   *[false] { $player } tippt auf ungerade.
}
tip = Durchschaut dich dein Gegenüber, lass heimlich einen Würfel entscheiden.
    .more = Dann rät auch der schlaueste Gegner auf Dauer nur jedes zweite Mal richtig.
    .unit = So viele Hölzer nimmst du, je nach Wurf
param-guesses = Rateversuche pro Person

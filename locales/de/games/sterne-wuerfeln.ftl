title = Sterne würfeln
reminder =
    Wirf { $throws }-mal alle drei Würfel. Jede Eins ist ein Stern
    und gibt einen Strich. Die meisten Sterne gewinnen.
goal = Sammle die meisten Sterne.
turn = Wirf { $throws }-mal hintereinander alle drei Würfel. Jede Eins ist ein Stern, für den du einen Strich machst. Die anderen Würfel zählen nicht.
end = Waren alle am Zug, gewinnt, wer die meisten Sterne hat; bei Gleichstand teilt ihr den Sieg.
example-1 = Anna wirft erst einen Stern, dann keinen und zuletzt zwei: zusammen drei.
tip = In { $none } von 100 Zügen bleibt der Himmel ganz ohne Stern.
    .more = Auf drei oder mehr darfst du stolz sein: Das gelingt nur in { $three } von 100.
    .unit = Sterne in 100 Zügen

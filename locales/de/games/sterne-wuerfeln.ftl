title = Sterne würfeln
reminder =
    Wirf { $throws }-mal alle drei Würfel. Jede Eins ist ein Stern
    und gibt einen Strich. Die meisten Sterne gewinnen.
goal = Sammle die meisten Sterne.
turn = Wirf { $throws }-mal hintereinander alle drei Würfel. Jede Eins ist ein Stern, für den du einen Strich machst. Die anderen Würfel zählen nicht.
end = Waren alle am Zug, gewinnt, wer die meisten Sterne hat; bei Gleichstand teilt ihr den Sieg.
example-1 = Anna wirft erst einen Stern, dann keinen und zuletzt zwei: zusammen drei.
tip = Zu viert reichen drei Sterne meistens zum Sieg.
    .more = Mit drei gewinnst du { $three } von 100 Partien, mit zwei nur { $two }.
    .unit = Siege in 100 Partien zu viert

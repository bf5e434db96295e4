title = Ratespiel I
reminder =
    Wie viele Augen verdeckt der Würfelturm? Richtig geraten
    gibt einen Strich. Die meisten Striche gewinnen.
goal = Errate am häufigsten, wie viele Augen ein Würfelturm verdeckt.
turn =
    Wechselt euch Runde für Runde ab: Einer wirft { $height } Würfel und stapelt sie. Jeder nennt rasch eine Zahl: die
    Summe der Augen, die verdeckt zwischen den Würfeln und auf dem Tisch liegen. Dann zählt ihr nach. Jeder, der richtig
    liegt, bekommt einen Strich.
rule-trick = Ober- und Unterseite eines Würfels ergeben zusammen immer 7. Wer das weiß, rechnet { $height } × 7 und zieht die Zahl ganz oben ab.
    .title = Der Trick
end = Nach { $rounds ->
        [one] einer Runde
       *[other] { $rounds } Runden
    } gewinnt, wer die meisten Striche hat; bei Gleichstand teilt ihr den Sieg.
example-1 = Oben liegt eine 1, also sind 20 Augen verdeckt. Anna kennt den Trick, Beat rät nur.
say-hidden = Verdeckte Augen: { $n }.
name-hidden = Verdeckte Augen
play-score = Ein Strich für { $side }.
param-height = Würfel im Turm

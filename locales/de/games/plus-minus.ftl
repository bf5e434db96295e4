title = Plus-minus
reminder =
    Dreimal würfeln: erster plus zweiter minus dritter Wurf.
    Die wenigsten Punkte gewinnen.
goal = Sammle so wenige Punkte wie möglich.
turn =
    Würfle dreimal. Zähle die ersten beiden Würfe zusammen und zieh den dritten ab. Schreib das Ergebnis als Punkte auf;
    es darf auch unter null liegen.
end = Nach { $rounds } Runden gewinnt, wer die wenigsten Punkte hat. Bei Gleichstand teilt ihr den Sieg.
example-1 = Anna rechnet 4 + 5 − 2 und schreibt 7. Beat landet mit 1 + 3 − 6 unter null und liegt damit vorn.

title = Nackter Spatz
reminder =
    Du würfelst, dein linker Nachbar bekommt die Augen.
    Eine 1 kostet ihn einen Punkt. Die meisten Punkte gewinnen.
goal = Finde unter dem Becher die meisten Punkte.
turn =
    Der Jüngste beginnt. Schüttle den Becher mit dem Würfel und stülpe ihn auf den Tisch. Dein linker Nachbar deckt auf und
    bekommt die Augen als Punkte. Eine 1 aber ist der nackte Spatz: Sie kostet ihn einen Punkt, auch wenn er damit ins
    Minus gerät. Dann schüttelt er für den Nächsten.
end = Nach { $rounds } Runden gewinnt, wer die meisten Punkte hat. Bei Gleichstand teilt ihr den Sieg.
example-1 = Anna würfelt 4 Punkte für Beat. Unter Beats Becher findet Chiara den nackten Spatz. Sie selbst beschert Anna eine 6.

title = Aus zwei mach eins
reminder =
    Ergeben zwei Würfel zusammen den dritten, zählen dessen Augen.
    Sonst ist es ein Fehlwurf. Die meisten Punkte gewinnen.
goal = Sammle die meisten Punkte mit Würfen, bei denen zwei Würfel zusammen den dritten ergeben.
turn =
    Wirf in deinem Zug die drei Würfel einmal. Haben zwei von ihnen zusammen genau so viele Augen wie der dritte,
    bekommst du dessen Augen als Punkte. Jeder andere Wurf ist ein Fehlwurf und bringt nichts.
end =
    Nach { $rounds } Runden gewinnt, wer die meisten Punkte hat. Bei Gleichstand gewinnt, wer weniger Fehlwürfe hat; ist
    auch das gleich, teilt ihr den Sieg.
example-1 = Annas 2 und 4 ergeben die 6, doch 1 und 3 ergeben keine 5. Beat trifft zweimal und führt.
tip = Jeder dritte Treffer bringt 6 Punkte: Der beste ist auch der häufigste.
    .more = Allerdings sind nur { $any_hit } von 100 Würfen Treffer.
    .unit = Treffer in 100 Würfen

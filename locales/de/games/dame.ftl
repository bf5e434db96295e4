title = Dame
reminder =
    Schräg vorwärts ziehen, Schlagen ist Pflicht.
    Wer nicht mehr ziehen kann, verliert.
goal = Schlage oder blockiere alle Steine des Gegners.
setup =
    Legt das Brett so, dass jeder rechts vor sich eine helle Ecke hat. Stelle deine 12 Steine auf die dunklen Felder der
    drei Reihen vor dir. Die hellen Steine beginnen.
turn =
    Ziehe einen Stein schräg vorwärts auf ein freies Nachbarfeld. Kannst du schlagen, musst du es stattdessen tun;
    unter mehreren Möglichkeiten wählst du frei.
rule-capture =
    Ein Stein springt schräg vorwärts über einen benachbarten gegnerischen Stein, auch eine Dame, auf das freie Feld
    dahinter. Er springt weiter, solange er kann, aber über keinen zweimal. Erst dann nimmst du die übersprungenen
    Steine vom Brett.
    .title = Schlagen
rule-king =
    Auf der letzten Reihe endet der Zug eines Steins, und er wird zur Dame: Lege einen zweiten darauf. Sie zieht schräg
    beliebig weit, auch rückwärts. Einzeln stehende gegnerische Steine schlägt sie aus jeder Entfernung, landet auf
    einem beliebigen freien Feld dahinter und schlägt von dort weiter.
    .title = Dame
end =
    Du verlierst, wenn du nicht mehr ziehen kannst. Unentschieden ist die Partie, wenn eine Stellung zum dritten Mal
    entsteht oder ihr je 50 Züge lang nichts schlagt.
example-1 = Anna opfert einen Stein, und Beat muss schlagen. Dann schlägt sie dreimal und bekommt eine Dame.
example-2 = Annas Dame schlägt aus der Ferne, biegt ab und schlägt noch einmal.
say-captures = { $n ->
    [one] { $player } schlägt einen Stein.
   *[other] { $player } schlägt { $n } Steine.
}
say-crowns = { $player } bekommt eine Dame.
tip = Ein Opfer kann sich lohnen, denn dein Gegner muss schlagen.
    .more = So lenkst du seinen Stein dorthin, wo deine Sprungkette beginnt.

title = Belagerung
reminder =
    Belagerer ziehen vor oder seitwärts und gewinnen mit voller Festung.
    Verteidiger müssen schlagen und gewinnen, wenn sie das verhindern.
goal = Die Belagerer wollen die Festung besetzen, die Verteidiger das verhindern.
setup =
    Einer stellt die 2 Verteidiger beliebig in die ummauerte Festung. Der andere stellt die 24 Belagerer auf alle Punkte
    außerhalb und beginnt.
turn =
    Ziehe eine Figur auf einen freien Nachbarpunkt. Ein Belagerer geht vorwärts, also auf den Brettrand mit der Festung zu, oder seitwärts,
    nie schräg oder zurück. Ein Verteidiger folgt jeder Linie, auch aus der Festung hinaus.
rule-capture =
    Nur Verteidiger schlagen: Sie springen entlang einer Linie über einen benachbarten Belagerer auf den freien Punkt
    dahinter. Wer schlagen kann, muss es tun und weiterspringen, solange es geht. Unter mehreren Möglichkeiten wählst
    du frei.
    .title = Schlagen
end =
    Die Belagerer gewinnen, wenn sie alle 9 Punkte der Festung besetzen. Sind dafür zu wenige übrig, gewinnen die
    Verteidiger. Wer nicht ziehen kann, verliert. Unentschieden ist die Partie, wenn eine Stellung zum dritten Mal
    entsteht oder je 50 Züge lang kein Belagerer vorrückt oder geschlagen wird. Tauscht danach die Rollen.
example-1 = Annas Belagerer rückt ohne Deckung vor. Beats Verteidiger schlägt ihn und gleich noch einen.
say-captures = { $player } schlägt einen Belagerer.
item-pawn = { $count ->
    [2] { $count } andere als Verteidiger
   *[other] { $count } Figuren als Belagerer
}
tip = Opfere einen Belagerer, um einen Verteidiger aus der Festung zu locken.
    .more = Er muss schlagen, und du rückst auf seinen Platz nach.

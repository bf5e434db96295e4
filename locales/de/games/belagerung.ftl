title = Belagerung
reminder =
    Belagerer gehen vor oder seitwärts zur Festung.
    Verteidiger folgen jeder Linie und müssen schlagen.
goal = Die Belagerer wollen die Festung füllen. Die Verteidiger wollen sie vorher schlagen.
setup =
    Die 2 Verteidiger wählen ihre Punkte in der ummauerten Festung. Die 24 Belagerer besetzen alle Punkte außerhalb
    und beginnen.
turn =
    Ziehe eine Figur auf einen freien Nachbarpunkt. Ein Belagerer geht vorwärts, also auf den Brettrand mit der Festung zu, oder seitwärts,
    nie schräg oder zurück. Ein Verteidiger folgt jeder Linie, auch aus der Festung hinaus.
rule-capture =
    Nur Verteidiger schlagen: Sie springen entlang einer Linie über einen benachbarten Belagerer auf den freien Punkt
    dahinter. Wer schlagen kann, muss es tun und weiterspringen, solange es geht. Unter mehreren Möglichkeiten wählst
    du frei.
    .title = Schlagen
end =
    Die Belagerer gewinnen mit allen 9 Punkten der Festung, die Verteidiger, sobald dafür zu wenige Belagerer übrig sind. Wer
    nicht ziehen kann, verliert. Unentschieden ist die Partie, wenn eine Stellung zum dritten Mal entsteht oder wenn je
    50 Züge lang weder geschlagen wird noch ein Belagerer vorrückt.
    Tauscht danach die Rollen.
example-1 = Annas Belagerer rückt ohne Deckung vor. Beats Verteidiger schlägt ihn und gleich noch einen.
say-captures = { $player } schlägt einen Belagerer.
item-pawn = { $count ->
    [2] { $count } andere als Verteidiger
   *[other] { $count } Figuren als Belagerer
}

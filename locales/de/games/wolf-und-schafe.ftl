title = Wolf und Schafe
reminder =
    Schafe ziehen schräg vorwärts, der Wolf auch zurück. Er gewinnt,
    wenn er durchbricht; sie gewinnen, wenn sie ihn einsperren.
goal = Der Wolf will an den Schafen vorbei. Die Schafe wollen ihn einsperren.
setup =
    Ihr spielt auf den dunklen Feldern. Vier gleiche Steine sind die Schafe und füllen eine Grundreihe. Ein
    andersfarbiger ist der Wolf; er wählt ein Feld der Reihe gegenüber und beginnt.
turn =
    Ziehe einen Stein schräg auf ein freies Nachbarfeld. Ein Schaf geht nur vorwärts, der Wolf auch rückwärts. Niemand
    springt, niemand schlägt, und niemand darf aussetzen.
end =
    Die Schafe gewinnen, wenn der Wolf am Zug ist und nicht ziehen kann. Der Wolf gewinnt, wenn er ihre Grundreihe
    erreicht oder wenn sie keinen Zug mehr haben. Tauscht danach die Rollen.
example-1 = Annas Wolf weicht an den Rand aus. Beats Schaf rückt nach, und der Wolf sitzt fest.
item-man = { $count ->
    [1] { $count } Stein als Wolf
   *[other] { $count } andere als Schafe
}
tip = Machen die Schafe keinen Fehler, gewinnen sie immer.
    .more = Ziehen beide Seiten planlos, gewinnt der Wolf neun von zehn Partien.
    .unit = Siege in 100 Partien
    .group-1 = fehlerfrei
    .group-2 = planlos

title = The Chinese Tower
reminder =
    The emperor bets dice, and the others build.
    The only one left with dice wins.
goal = Be the only one to keep dice of your colour.
setup = Everyone takes { $share } dice of one colour. Whoever starts is the emperor, and gets the bag.
turn =
    As emperor, bet one or more of your dice, and throw them with all that lie in the middle. The others take turns to build
    a tower, one die at a time: a thrown one, as it lies, or one of their own, any way up. The tower must take
    all the thrown dice, and from each builder as many of their own as you bet, as far as they have them.
rule-bet =
    If the tower stands for a count of ten, your bet stays in the middle. The others take their dice back, and one more of their colour from the
    middle, if there is one. If it falls, you get your bet back; whoever has built with their own dice leaves one of them in the middle.
    The next player who still has dice then becomes emperor.
    .title = The bet
end = If only one player has dice, that player wins. Otherwise the most dice win after { $hands } rounds; a tie shares the win.
example-1 = Empress Anna bets 2 dice, so the tower needs 6. It falls at the fifth: Beat and Chiara each lose a die.
item-tower-die = { $count } dice of one colour (ideally knobbly)
choice-wager = { $player } is the emperor and bets { $value }.
choice-own = { $value ->
    [true] { $player } takes a die of their own.
   *[false] { $player } takes a thrown die.
}
attempt-stack = { $success ->
    [true] { $player } builds, and the tower stands.
   *[false] { $player } builds, and the tower falls.
}
say-height = The tower needs { $n } dice.
say-owned = { $who } has { $n } left.
name-own = Take your own die
name-wager = Emperor's stake

title = The Chinese Tower
reminder =
    The emperor bets that the others' tower of dice will fall.
    The last player with any dice wins.
goal = Be the last player with dice of your own colour.
setup =
    Everyone takes { $share } dice of one colour. Whoever starts is the emperor. The empty bag always lies in front of
    the emperor, as a badge of office.
turn =
    As emperor, you bet that the others' tower will fall. Stake one or more of your dice, and throw them together with
    any dice in the middle.

    The tower must hold all the thrown dice. Each of the other players must also add as many of their own as you staked,
    or all they have if that is fewer. They take turns to add one die: a thrown one, with its number still on top, or
    one of their own, any way up.
rule-bet =
    If the finished tower stands for a count of ten, your stake stays in the middle. Each builder takes back their own
    dice, plus one of their colour from the middle, if there is one.

    If the tower falls before then, you get your stake back. Each builder who has already added dice of their own leaves
    one of them in the middle, and takes back the rest.

    The next player who still has dice then becomes emperor.
    .title = The bet
end =
    If only one player has dice, that player wins. Otherwise, whoever has the most dice after { $hands } bets wins; tied
    players share the win.
example-1 = Empress Anna stakes 2 dice, so the tower needs 6. It falls at the fifth: Beat and Chiara each lose a die.
item-tower-die = { $count } dice of one colour (ideally knobbly)
choice-wager = { $player } is the emperor and stakes { $value }.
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

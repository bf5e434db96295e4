title = The Chinese Tower
reminder =
    The emperor bets that the others' tower of dice will fall.
    The last player with any dice wins.
goal = The wizard's tower is wobbling! Be the last player with dice of your own colour.
setup = Everyone takes { $share } dice of one colour. Whoever starts is the emperor.
turn =
    As emperor, you bet that the tower will fall. Stake one or more of your dice, and throw them with any dice in the
    middle. The others take turns to stack one die: a thrown one, as it lies, or one of their own, any way up. They must
    use all the thrown dice, and each must add as many of their own as you staked, or all they have.
rule-bet =
    If the finished tower stands for a count of ten, your stake stays in the middle. The builders take back their dice,
    plus one of their colour from the middle, if there is one. If it falls, you get your stake back, and each builder
    who has added dice of their own leaves one in the middle. The next player who still has dice becomes emperor.
    .title = The bet
end =
    After { $hands } bets, the final begins: nobody wins dice back any more. If the tower falls, only whoever built last
    loses a die, which goes into the bag. The last player with any dice wins.
example-1 = Empress Anna stakes 2 dice, so the tower needs 6. It falls at the fifth: Beat and Chiara each lose a die.
example-3 = Anna stakes one die. The tower falls, and Beat and Chiara each lose one.
example-5 = Dario puts a die of his own on Anna's 2 and 5. The tower falls, and only Dario loses one.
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
param-hands = Bets before the final
param-share = Dice for each player

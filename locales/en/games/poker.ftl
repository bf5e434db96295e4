title = Poker
reminder =
    Five alike > four > full house > straight >
    three > two pairs > pair. Three throws.
goal = Win the pot with the best hand, and end with the most counters.
setup = Everyone takes { $coins } counters. Before each round, all pay one into the pot.
turn =
    The dice go round the table three times. Throw all five and note which you keep; those are fixed. Next time you throw only
    the others, and the third time all count. If you have noted five already, you miss your turn.

    After your throw, you may raise by one counter. Everyone else at once pays one too, or folds for the round. The pot goes to
    the best hand, or to the only player left. Equal hands split it, and what is left over stays. Then the next player starts.
rule-hands =
    From the top: five alike, four alike, full house (three and two), straight (five in a row), three alike, two pairs, one pair, nothing.
    Within a kind, the pips decide: first the larger or higher group, last the single dice from the top down.
    .title = Hands
end = Whoever has nothing left after a round is out. After { $hands } rounds the most counters win; a tie shares the win.
example-1 = Both start with two pairs. Anna raises, and Beat calls. Neither makes the full house, and Anna's sixes beat Beat's fives.
choice-raise = { $value ->
    [true] { $player } raises.
   *[false] { $player } does not raise.
}
choice-call = { $value ->
    [true] { $player } calls.
   *[false] { $player } folds.
}
name-raise = Raise
name-call = Call

title = Poker
reminder =
    Five alike > four > full house > straight > three > two pairs > pair.
    Three throws; the best hand takes the pot. Most counters wins.
goal = Win the pot with the best hand, and end with the most counters.
setup = Everyone takes { $coins } counters. Before each deal, everyone pays one into the pot.
turn =
    A deal has three rounds. In the first, throw all five dice and note which you keep; those are now fixed. In the
    second, throw only the others and choose again. In the third, you must keep whatever you throw. Once you have noted
    five dice, you skip your turn.

    After each of your throws, you may raise by paying one counter into the pot. Everyone else must at once pay one too,
    or fold for this deal. The pot goes to the best hand, or to the only player left. Equal hands split it, and any
    remainder stays. The next player starts the next deal.
rule-hands =
    From best to worst: five alike, four alike, full house (three and two), straight (five in a row), three alike, two
    pairs, one pair, nothing. Between hands of the same kind, the higher number wins. Compare the largest group first,
    or the higher of two pairs, and the single dice last, from the highest down.
    .title = Hands
end =
    Whoever has no counters left after a deal is out. After { $hands } deals, or as soon as one player is left, whoever
    has the most counters wins; tied players share the win.
example-1 = Both start with two pairs. Anna raises, and Beat calls. Neither makes the full house, and Anna's sixes beat Beat's fives.
example-4 = Beat raises, Anna calls. She throws her 3 again and wins with a full house.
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
legend-round = Deal
tip = Keep two pairs from your first throw: { $full } times in 100 they make a full house.
param-hands = Deals

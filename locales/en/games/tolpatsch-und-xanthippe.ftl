title = Butterfingers and Xanthippe
reminder =
    The first double makes you Butterfingers, and the first 7
    makes you Xanthippe. There is no winner.
goal = Let the dice hand out two nicknames.
turn =
    On your turn, throw both dice once. Whoever throws the game's first double is called Butterfingers. Whoever throws the first sum of 7
    is called Xanthippe. Everyone keeps throwing, so one player may get both names.
end = The game ends when both names have been given out. There is no winner.
example-1 = Beat throws the first double and is Butterfingers; Chiara's double no longer counts. Anna becomes Xanthippe.
say-tolpatsch = { $player } is Butterfingers.
say-xanthippe = { $player } is Xanthippe.
tip = With four players, one of you gets both names in { $both } games out of 100.
    .more = A double and a 7 are equally likely: one throw in six each.

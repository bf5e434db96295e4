title = Dicing for Matches
reminder =
    Pass a match for each die: 6 to the middle, 2 to the left,
    1 to the right. Whoever has the last match loses.
goal = Get rid of your matches, and do not be left with the last one.
setup = Everyone takes { $coins } matches.
turn =
    Throw all three dice. Give away matches in this order, as long as you have any:
    - For each [6], one to the middle, where it stays.
    - For each [2], one to the left.
    - For each [1], one to the right.

    Other numbers do nothing. If you have no matches, you sit out until a neighbour gives you one.
end = As soon as all matches but one are in the middle, whoever holds that one loses, even in mid-turn. All the others win.
example-1 = Anna puts a match in the middle, and gives one to Chiara on her right. Beat passes two to the left, also to Chiara. She puts two in the middle.
example-4 = Anna puts a match in the middle, and gives one to Chiara on her right. Beat passes two to the left, also to Chiara.
play-pay-pot = { $from } puts a match in the middle.
play-pay = { $from } gives a match to { $to }.

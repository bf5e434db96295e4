title = Top That
reminder =
    Beat the last throw and its thrower gets a stroke; fall short
    and you do. At { $limit } strokes you are out. The last one left wins.
goal = Beat the throw before yours to avoid strokes, and stay in the game the longest.
turn =
    Throw two dice and call the sum. The game's first throw only sets the mark. If your sum is higher than the previous
    one, whoever threw that gets a stroke. If it is lower, you get the stroke.

    If it is the same, nothing happens yet. The next player then plays against everyone who has just thrown that sum. If
    that player throws higher, each of them gets a stroke. If lower, that player gets a stroke for each of them. Nobody
    plays against their own throw.
end = Whoever has { $limit } strokes is out; their last throw still stands. The last one left wins.
example-1 = Beat and Chiara throw lower, and get a stroke each. Dario draws level with a 5. Anna's 7 tops both: a stroke for Chiara, and one for Dario.
param-limit = Strokes until you are out

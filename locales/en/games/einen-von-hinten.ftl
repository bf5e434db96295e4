title = One from Behind
reminder =
    Beat the throw before: a stroke for its thrower.
    Fall short: one for you. At { $limit } you are out.
goal = Beat the throw before yours, and stay in the game the longest.
turn =
    Throw two dice and call the sum. If it is higher than the one before, whoever threw that gets a stroke.
    If it is lower, you get the stroke.

    With an equal sum nothing happens yet, but the next player faces all who threw it in a row: a higher throw
    gives each of them a stroke, and a lower one takes a stroke for each of them. Nobody faces their own throw.
end = Whoever has { $limit } strokes is out; their last throw still stands. The last one left wins.
example-1 = Beat and Chiara throw lower, and get a stroke each. Dario draws level with a 5. Anna's 7 tops both: a stroke for Chiara, and one for Dario.

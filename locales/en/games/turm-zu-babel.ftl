title = The Tower of Babel
reminder =
    The highest throw builds first. A collapse costs a die.
    Each die scores its floor number. The highest total wins.
goal = A clumsy wizard dreamt up this tower. Get your dice as high up the shared tower as you can.
setup = Everyone takes { $share } dice of one colour. Whoever starts takes the bag.
turn =
    In each round, everyone throws one of their dice that is not yet in the tower. The highest throw goes on the tower
    first, then the next highest, and so on, always with the thrown number on top. Players who tie build in clockwise
    order, starting from the one with the bag. After the round, the owner of the top die takes the bag.
rule-collapse =
    If even one die falls, the tower has collapsed. Whoever built last puts one of their own dice in the bag, out of the
    game. Start a new tower with all the other dice. The same applies if the finished tower falls while you are adding
    up the points.
    .title = Collapse
end =
    When all remaining dice stand in the tower, each scores as many points as its floor number: one for the bottom die,
    two for the next, and so on. The highest total wins; tied players share the win.
example-1 = Each has two dice left. Beat throws lower, and so builds later: floors 2 and 4 earn him 6 points.
row-floors = Floors
item-tower-die = { $count } dice of one colour (ideally knobbly)
attempt-stack = { $success ->
    [true] { $player } builds, and the tower stands.
   *[false] { $player } builds, and the tower falls.
}
tip = Build carefully: with two players, whoever ends with fewer dice always loses.
param-share = Dice for each player

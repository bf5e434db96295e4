title = The Tower of Babel
reminder =
    The highest throw builds first. A collapse
    costs a die. Each die scores its floor.
goal = Get your dice as high up the common tower as you can.
setup = Everyone takes { $share } dice of one colour. Whoever starts gets the bag.
turn =
    In each round, everyone throws one of their free dice. The highest throw goes on the tower first, then the next highest,
    and so on, always with the thrown number up. Equal throws go clockwise from the bag.
    After the round, the owner of the top die gets the bag.
rule-collapse =
    If even one die falls, whoever built last puts one of their own dice in the bag. Start a new tower with all
    the other dice. This also holds while you count.
    .title = Collapse
end =
    When all remaining dice stand in the tower, each scores as many points as its floor, counted from the bottom.
    The highest total wins; a tie shares the win.
example-1 = After some collapses, each has two dice left. Beat throws lower both times, and so builds later: floors 2 and 4 earn him 6 points.
row-floors = Floors
item-tower-die = { $count } dice of one colour (ideally knobbly)
attempt-stack = { $success ->
    [true] { $player } builds, and the tower stands.
   *[false] { $player } builds, and the tower falls.
}

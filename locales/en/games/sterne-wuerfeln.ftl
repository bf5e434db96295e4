title = Throwing Stars
reminder =
    Throw three dice { $throws } times.
    A die with one pip is a star, worth a stroke.
goal = Collect the most stars.
turn = Throw all three dice { $throws } times running. Each die that shows a one is a star, and earns you a stroke. The other dice do not count.
end = When everyone has had a turn, the most stars win; a tie shares the win.
example-1 = Anna throws one star, then none, and then two: three in all.

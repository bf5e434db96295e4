title = Dividing
reminder =
    Throw two dice, then one. If it divides their sum exactly,
    score a point. The first to { $target } wins.
goal = Be the first to score { $target } points with divisions that leave no remainder.
turn =
    Throw both dice and remember their sum. Then throw one die alone. If the sum divides by its pips with no remainder,
    you score a point and cross off a circle on the sheet. With a 1, that always works.
end = Whoever has { $target } points wins at once.
example-1 = Anna's 3 and 5 make eight, which divides by 4: a point. Beat's nine does not divide by 2.
play-strokes = One point for { $side }.
tip = The best sum is 12: only a 5 fails to divide it.
    .more = With 7 or 11, nothing but a one will do.
    .unit = Faces of the die that divide the sum

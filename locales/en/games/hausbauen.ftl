title = Build a House
reminder =
    Write a number from 1 to 6 in the box.
    When you throw it, draw a stroke.
    The first finished house wins.
goal = Be the first to finish drawing your house.
setup = Pick a lucky number from 1 to 6 and write it on your slip. Several players may pick the same one.
turn =
    Throw once. If your lucky number comes up, draw one stroke of your house. It takes 13 strokes: 6 for the walls and
    roof, 3 for the door and 4 for the window.
end =
    Whoever draws their last stroke wins at once. For each stroke that the others still have to draw, the winner scores
    { $price ->
        [one] { $price } point
       *[other] { $price } points
    }. That lets you add up several games.
example-1 = Anna picks 3 and Beat picks 5. Anna hits twice, and has the floor and one wall. Beat hits once.
example-3 = Anna picks 3. She draws a stroke for each 3, and none for the 6. The last stroke finishes her house, and she wins.
play-strike = { $side } draws a stroke.
tip = Don't give up: you can still win from three strokes behind.
    .more = With two players, at 4 strokes to 7 and your turn, you win { $comeback } games in 100.
    .unit = Wins in 100 games, by strokes drawn
param-price = Points for each missing line

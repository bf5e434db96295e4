title = Speculation
reminder =
    Throw once, pick a free row, and enter the pips
    times its factor. The highest total wins.
goal = Spread { $rows } throws over your rows so that they earn as much as possible.
turn =
    Your column has { $rows } rows, with the factors 1 to { $rows }. On your turn, throw the die once and pick a free
    row straight away. Enter the pips times the row's factor there, and pass the die on. Once written, a score cannot be
    moved.
end = After { $rows } rounds every row is full. The highest total wins. Tied players share the win.
example-1 = Anna puts her 5 in row 5 and saves the best row. It pays: her third throw is a 6, which earns 36 points.
name-free = Free rows
tip = Give a 1 or 2 the lowest free factor, and a 5 or 6 the highest.
    .more = The first throw is the exception: pick the factor that the die shows.
    .unit = Best free factor, on average

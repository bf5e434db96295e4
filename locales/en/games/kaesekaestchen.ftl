title = Dots and Boxes
reminder =
    Draw a line. If it closes a box, the box is yours
    and you draw another. The most boxes win.
goal = Close the most boxes.
setup =
    You need a grid of dots that makes { $size } boxes by { $size }. Each player picks a mark, such as a cross or a
    ring. Draw lots for who begins.
turn = In turn, join two neighbouring dots with a line, across or down. The lines belong to nobody. You may not pass.
rule-box =
    If you draw the fourth side of a box, put your mark in it. Then you must draw another line. If one line closes two
    boxes, you get both, but only one more line. Nobody has to close a box.
    .title = Boxes
end = When all lines are drawn, whoever has the most boxes wins. Players with as many share the win.
example-1 = Anna draws the third side of a box. Beat closes it, and must draw another line.
choice-stroke = { $player } draws the line { $value }.
tip = When only long chains of boxes are left, take all but the last two of a chain.
    .more = Draw the line at their far end. Whoever takes the two must open the next chain for you.
param-size = Boxes along a side

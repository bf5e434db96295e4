title = Plus and Minus
reminder =
    Three throws: first plus second minus third.
    The lowest total wins.
goal = Keep your total as low as you can.
turn = Throw three times. Add the first two throws, and subtract the third. Write down the result; it may be below zero.
end = After { $rounds } rounds, the lowest total wins. Tied players share the win.
example-1 = Anna works out 4 + 5 − 2 and writes 7. With 1 + 3 − 6, Beat goes below zero and takes the lead.

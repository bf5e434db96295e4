title = Twenty-Three
reminder =
    Use all four dice to get close to { $target }.
    Whoever is over pays; or else the lowest.
goal = Do sums with four dice to get as close to { $target } as you can, without going over.
setup = Everyone takes { $rounds } counters.
turn =
    Throw four dice. Within 30 seconds, join them by adding, subtracting, multiplying and dividing, and name your result.
    Use each die exactly once. Brackets are allowed, and a division must come out even.

    When all have played, everyone over { $target } pays a counter into the pot. If nobody is over, all with the
    lowest result pay, unless everyone is level.
end = After { $rounds } rounds the most counters win; a tie shares the win.
example-1 = Anna is spot on: (6 + 1) × 4 − 5 = 23. Chiara makes 22, and Beat only 18. He pays a counter.
item-timer = { $count } watch with a second hand
choice-result = { $player } makes { $value }.
name-result = Result

title = Twenty-Three
reminder =
    Use all four dice to get close to { $target }. Anyone over pays
    a counter; if nobody is, the lowest does. Most counters wins.
goal =
    In the Wild West, nobody is quicker with figures than the banker and the barkeeper. Do sums with four dice to get as
    close to { $target } as you can, without going over.
setup = Everyone takes { $rounds } counters.
turn =
    Throw four dice. You have 30 seconds to combine the four numbers and write down your working; otherwise their sum
    counts. Add, subtract, multiply and divide as you like. Use each die exactly once. Brackets are allowed, but
    fractions and negative numbers are not.

    At the end of the round, everyone over { $target } pays a counter into the pot. If nobody is over, everyone with the
    lowest result pays, unless all the results are the same.
end = After { $rounds } rounds, whoever has the most counters wins; tied players share the win.
example-1 = Anna is spot on, and Chiara close. Nobody is over, so Beat pays for the lowest result.
example-3 = Anna is spot on, and Beat nearly. Nobody is over, so Chiara pays for the lowest result.
item-timer = { $count } watch with a second hand
choice-result = { $player } makes { $value }.
name-result = Result
play-note = { "" }
tip = Keep looking: { $exact } throws in 100 can make exactly { $target }.
    .more = Only { $far } in 100 make you settle for { $low } or less.
    .unit = Best result in 100 throws

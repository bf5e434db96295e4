title = Safe Numbers
goal = You are a bank robber in the Wild West. Crack the safe: build the highest number from three throws.
variant-niedrig =
    .goal = Crack the safe: build the lowest number from three throws.
row-number = Safe number
example-1 =
    Anna saves her hundreds until last, hoping for a high throw, and gets 431. Beat puts his 5 first and wins with 532.
tip = Second throw: put a 4, 5 or 6 in the left empty box, others in the right.
    .more = Always choosing well gets you { $best } on average; choosing at random, { $careless }.
    .unit = Where the second throw goes

title = Crossing Out
reminder =
    Cross off a cross for each pip.
    Too few? Draw in the missing ones instead.
    The first to clear them all wins.
goal = Be the first to cross off all your crosses.
setup = Everyone takes a slip with 20 crosses.
turn =
    Throw two dice and cross off one cross for each pip. If you have too few left, cross off nothing. Instead, draw as
    many new crosses as you are short.
end = The first to cross off their last crosses with an exact throw wins at once.
example-1 = After two throws Anna has four crosses left. The 7 is too high: she draws three more. The next 7 fits exactly.
tip = Fewer is not always better: an exact throw is likeliest with { $best } crosses left.
    .more = With a single cross, it never comes.
    .unit = Exact throws in 100, by crosses left

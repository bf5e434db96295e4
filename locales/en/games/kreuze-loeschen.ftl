title = Crossing Out
reminder =
    Cross off as many crosses as you throw pips.
    Too many pips? Add the difference.
goal = Be the first to cross off all your crosses.
setup = Everyone takes a slip with 20 crosses.
turn =
    Throw two dice and cross off as many crosses as their sum. If you have too few for that, cross off nothing,
    and draw as many new crosses as you lack.
end = Whoever crosses off exactly their last crosses with a throw wins at once.
example-1 = After two throws Anna has four crosses left. The 7 is too high: she draws three more. The next 7 fits exactly.

title = Sultan
reminder =
    A 6 makes you sultan, and you pick the trump.
    Neither trump nor 6? Pay the sultan { $stake }.
goal = Become sultan, and gather the most counters.
setup =
    Everyone takes { $coins } counters. Throw in turn until a 6 comes up. Its thrower is sultan, and names a number from
    1 to 5 as the trump. Every round starts on this first sultan's left.
turn =
    The sultan does not throw; the others throw once a round. If you throw the trump, nothing happens. With a 6 you
    become sultan yourself, and name the trump anew. For any other number, pay the sultan { $stake ->
        [one] { $stake } counter
       *[other] { $stake } counters
    }. If you cannot, hand over what you have left: you are out.
end = After { $rounds } rounds, the most counters win; a tie shares the win. If only the sultan is left before then, the sultan wins.
choice-trump = { $player } is sultan, and names { $value } as the trump.
example-1 = Anna becomes sultan and names 3. Beat has to pay, and Chiara hits the trump. Then Beat topples Anna with a 6, and Chiara pays him.
name-trump = Trump

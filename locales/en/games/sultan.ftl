title = Sultan
reminder =
    A 6 makes you sultan, and you pick the trump number.
    Neither that nor a 6? Pay the sultan { $stake }. Most counters wins.
goal = Become sultan, and gather the most counters.
setup =
    Everyone takes { $coins } counters. Throw in turn until a 6 comes up. Its thrower is sultan, and picks a trump
    number from 1 to 5. Every round starts on this first sultan's left.
turn =
    The sultan does not throw; the others throw once a round. If you throw the trump number, nothing happens. With a 6
    you become sultan yourself, and pick the trump number again. For any other number, pay the sultan { $stake ->
        [one] { $stake } counter
       *[other] { $stake } counters
    }. { $stake ->
        [one] If you cannot, you are out.
       *[other] If you cannot, hand over what you have left: you are out.
    } To count the rounds, the sultan notes the trump number after each.
end =
    After { $rounds } rounds, whoever has the most counters wins; tied players share the win. If only the sultan is left
    before then, the sultan wins.
choice-trump = { $player } is sultan, and picks { $value } as the trump number.
example-1 =
    Anna becomes sultan and picks 3. Beat has to pay, and Chiara throws the trump number. Then Beat topples Anna with a
    6, and Chiara pays him.
name-trump = Trump
row-trumps = The sultan's trump number
play-note = { "" }
tip = The first 6 is precious: with four players, it wins { $first } games in 100.
    .more = That leaves only { $other }, on average, for each of the others.
    .unit = Wins in 100 games for four

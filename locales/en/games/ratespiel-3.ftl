title = Guessing Game III
reminder =
    One die × 2, + 5, × 5, + the other.
    Take away 25: the digits are the dice.
goal = Name two dice without seeing them.
turn =
    Turn your back. Someone throws two dice and silently works out what you call: one die times 2, plus 5, all that times 5, plus the
    other die. They say only the result aloud.
rule-trick = Take 25 from the result. The tens digit is the first die, and the ones digit is the second.
    .title = The trick
end = Name both dice, and turn round again. It never fails.
example-1 = Beat throws 6 and 5, and arrives at 90. Anna secretly takes away twenty-five, and reads both dice from 65.
say-result = { $player } works out ({ $first } × 2 + 5) × 5 + { $second } and says { $n }.
say-answer = { $player } takes away 25, gets { $n } and names { $first } and { $second }.

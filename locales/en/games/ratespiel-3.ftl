title = Guessing Game III
reminder =
    Have them work out: one die × 2, + 5, × 5, + the other die.
    Take away 25, and the digits always give you both dice.
goal = Name two dice without seeing them.
turn =
    Turn your back. Someone throws two dice and silently follows your instructions: "Multiply one die by 2 and add 5.
    Multiply all that by 5, and add the other die." They say only the result aloud.
rule-trick = Take 25 from the result. The tens digit is the first die, and the ones digit is the second.
    .title = The trick
end = Name both dice, and turn round again. It never fails.
example-1 = Beat throws 6 and 5, and arrives at 90. Anna secretly takes away twenty-five, and reads both dice from 65.
say-result = { $player } works out ({ $first } × 2 + 5) × 5 + { $second } and says { $n }.
say-answer = { $player } takes away 25, gets { $n } and names { $first } and { $second }.
tip = The second time, have them add { $added } in place of 5, and take away { $taken }.
    .more = That makes the trick harder to see through.

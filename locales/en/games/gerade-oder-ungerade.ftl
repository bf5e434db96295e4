title = Even or Odd
reminder =
    Three throws: both dice must be even.
    Then three more: both odd. Score the pips.
goal = Score the most points, first with even dice and then with odd.
turn =
    Play two rounds; in each, you throw both dice three times. In the first, the sum of a throw counts only if both dice
    are even; in the second, only if both are odd. Any other throw earns nothing.
end = The highest total of the two rounds wins; a tie shares the win.
example-1 = Anna scores twice in the even round. In the odd round only her 1 and 5 count, which makes 22 in all.
row-even = Even
row-odd = Odd

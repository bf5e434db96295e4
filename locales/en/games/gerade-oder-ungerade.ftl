title = Even or Odd
reminder =
    Three throws score only if both dice are even, then three
    only if both are odd. The highest total wins.
goal = Score the most points, first with even numbers and then with odd ones.
turn =
    Play two rounds. On your turn, throw both dice three times. In the first round, you score the sum of a throw only if
    both dice are even; in the second, only if both are odd. Any other throw earns nothing.
end = The highest total over the two rounds wins; tied players share the win.
example-1 = Anna scores twice in the even round. In the odd round only her 1 and 5 count, which makes 22 in all.
row-even = Even
row-odd = Odd
tip = Take heart: { $blank } players in 100 finish without a single point.
    .more = That is because only one throw in { $one_in } counts.

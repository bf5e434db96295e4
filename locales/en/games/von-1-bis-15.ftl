title = From 1 to 15 and Back
reminder =
    Make your next numbers with + and −, and cross them off.
    The first to get to { $top } and back wins.
goal =
    This, they say, is how time passed in the jails of the Wild West. Be the first to cross off the numbers from 1 to
    { $top } and back again.
turn =
    Throw three dice once, and make the next open number on your slip from them. Use one, two or all three dice, each at
    most once. You may only add and subtract.

    If you succeed, cross the number off and try the next one with the same throw. Your turn ends at the first number
    that you cannot make. You cross off the { $top } twice, on the way up and on the way back; one throw does for both.
example-1 = From 1, 3 and 5, Anna makes every number up to 9. Her second throw makes no 10. With the third she crosses off 10 and 11.
tip = From 13 up, there is nothing to puzzle over: just add all three dice.
    .more = Only one throw in { $one_in } makes the { $top }.
    .unit = Throws in 100 that make each number

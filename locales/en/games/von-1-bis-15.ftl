title = From 1 to 15 and Back
reminder =
    Make your next numbers with + and −, and cross them off.
    The first to get to { $top } and back wins.
goal =
    Be the first to cross off the numbers from 1 to { $top } and back again. This, they say, is how time passed in the
    jails of the Wild West.
turn =
    Throw three dice once, and make the next open number on your slip from them. Use one, two or all three dice, each at
    most once. You may only add and subtract.

    If you succeed, cross the number off and try the next one with the same throw. Your turn ends at the first number
    that you cannot make. You cross off the { $top } twice, on the way up and on the way back; one throw does for both.
example-1 = From 1, 3 and 5, Anna makes every number up to 9. Her second throw makes no 10. With the third she crosses off 10 and 11.
example-2 = Anna needs the 7. From 1, 3 and 5 she makes 7, 8 and 9, and from her next throw 10, 11 and 12.
tip = From 13 up, there is nothing to puzzle over: just add all three dice.
    .more = Only one throw in { $one_in } makes the { $top }.
    .unit = Throws in 100 that make each number

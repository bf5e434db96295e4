title = Brains: One to Sixteen
reminder =
    Make your next numbers with + − × ÷, and cross them off.
    The first to get to { $top } and back wins.
goal = Be the first to cross off the numbers from 1 to { $top } and back again.
turn =
    Throw three dice once, and make the next open number on your slip from them. Use one, two or all three dice, each at
    most once. You may add, subtract, multiply, divide and use brackets; a division must leave no remainder.

    If you succeed, cross the number off and try the next one with the same throw. Your turn ends at the first number
    that you cannot make. You cross off the { $top } twice, on the way up and on the way back; one throw does for both.
end = The first to cross off the 1 on the way back wins at once.
example-1 = With 2, 3 and 5, Anna gets as far as 11, since 2 × 3 + 5 = 11. Her second throw makes no 12. The third takes her to 13.
example-2 = From 1, 3 and 4, Anna makes 11, 12 and 13. Her next throw takes her up to 16, and straight back down to 14.
tip = The hardest number to make is not { $top }, but { $hardest }.
    .more = Only { $least } throws in 100 make it, so look hard before you pass.
    .unit = Throws in 100 that make each number

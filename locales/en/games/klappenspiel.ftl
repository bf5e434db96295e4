title = Shut the Box
reminder =
    Cross off numbers that add up to your throw, for as long as you can.
    Open numbers count against you: the lowest remainder wins.
goal = Cross off as many as you can of the numbers from 1 to { $flaps }. On the wooden box, they are flaps that you shut.
turn =
    Throw two dice. Cross off one or more open numbers that add up to exactly their sum: for an 8, say, the 8, or 3 and
    5, or 1, 2 and 5. Then throw again.

    Once all numbers over 6 are crossed off, choose before each throw whether to use one die or two.

    Your turn ends when you cannot make a sum, or have crossed off everything. Add up the open numbers, and write this
    remainder in your box.
end =
    When everyone has had a turn, the lowest remainder wins. Players who tie share the win. If you play alone, you must
    cross off every number. Each row of the slip is a game of its own.
example-1 = Anna crosses off the 9, then 3 and 8, then 1, 2 and 7. She can no longer make a 3, and is left with 15.
legend-sum = Remainder: sum of the open numbers
choice-shut = { "" }
choice-dice = { $player } takes { $value ->
    [1] one die.
   *[other] two dice.
}
name-shut = Cross off
name-dice = Dice
tip = Always cross off the highest number that you can, and save the small ones.
    .more = That shuts the box in { $high } games of 100. Taking as many numbers as you can, such as 2, 3 and 4 for a 9, shuts it in { $many }.
    .unit = Boxes shut in 100 games
param-flaps = Highest number

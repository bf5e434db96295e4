title = Guessing Game II
reminder =
    Throw, set one die aside, turn the rest over, and add it all up.
    It never fails: the total is 21 plus the pips left showing.
goal = Name the total of throws that you never saw.
turn =
    Put on a blindfold. Someone throws three dice and notes their sum. They set one aside, turn the other two over and
    add the pips that now show.

    They throw these two again and add them. Again they set one aside, turn the other over and add the pips that now
    show. They throw that last die once more, add it too, and leave it as it lies.
rule-trick =
    The top and bottom of a die add up to 7, and three such pairs have been counted. So the total is 21 plus the pips
    that show at the end.
    .title = The trick
end = Take off the blindfold, look at the three dice and name the total.
example-1 = Beat's total is 29. Anna sees only 1, 3 and 4 on the table, and works out 21 + 8 = 29.
item-blindfold = { $count } blindfold
choice-aside = { $player } sets the { $value } aside.
say-total = Total so far: { $n }.
say-answer = { $player } works out 21 + { $showing } and says { $n }.
name-aside = Set aside
tip = For an encore, take four dice, and add { $base } instead of 21.
    .more = After each throw, one die is still set aside and the others are turned over.

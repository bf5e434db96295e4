title = Yatzy
reminder =
    Throw five dice up to three times, and keep any you like.
    Fill one free row, if need be with 0. The highest total wins.
goal = Score the most points.
turn =
    Throw five dice up to three times. After each throw, choose afresh which dice to keep, or stop. Then fill one free
    row of your column. If the dice do not fit it, write 0.
rule-upper =
    Add up only the dice that show the row's number. With { $threshold } or more in these six rows, you get a bonus of { $bonus }.
    .title = Upper half
rule-lower =
    Three or four of a kind count all five dice, and so does Chance, which takes any throw.

    | Full house: 3 and 2 alike | 25 |
    | Small straight: 4 in a run | 30 |
    | Large straight: 5 in a run | 40 |
    | Yatzy: 5 alike | 50 |
    .title = Lower half
rule-joker =
    .title = A further Yatzy
end = When all rows are filled, the highest total wins, bonus included.
variant-dreizehn =
    .title = Thirteen rows
variant-joker =
    If your Yatzy row holds 50, each further Yatzy earns 100 extra. Once that row and the upper row of its number are
    filled, it also counts as a full house or a straight.
    .title = With jokers
    .rule-joker =
        If your Yatzy row holds 50, each further Yatzy earns 100 extra: make a stroke for it. Fill any free row as usual.
        If the Yatzy row, even with 0, and the upper row of that number are both filled, it is a joker: it also counts as
        a full house or as either straight.
variant-nordisch =
    The bonus is 50, and there are rows for one pair and for two. Only the dice that match count, in a full house all
    five. The straights are 1 to 5 for 15 and 2 to 6 for 20.
    .title = Nordic
    .rule-lower =
        One pair, two different pairs, three and four of a kind count only the dice that match. A full house, which is
        three alike and another pair, counts all five. So does Chance, which takes any throw.

        | Small straight: 1 to 5 | 15 |
        | Large straight: 2 to 6 | 20 |
        | Yatzy: 5 alike | 50 |
example-1 = Anna has a full house, and Beat a 4 three times.
row-upper = Upper half
row-pips-1 = Ones
row-pips-2 = Twos
row-pips-3 = Threes
row-pips-4 = Fours
row-pips-5 = Fives
row-pips-6 = Sixes
row-subtotal = Subtotal
row-bonus = Bonus
row-lower = Lower half
row-pair = One pair
row-two_pairs = Two pairs
row-three_alike = Three of a kind
row-four_alike = Four of a kind
row-full_house = Full house
row-small_straight = Small straight
row-large_straight = Large straight
row-five_alike = Yatzy
row-chance = Chance
row-further = Further Yatzy
row-lower_total = Subtotal
hint-upper = only that number counts
hint-lower =
    { $nordic ->
        [true] examples, except the straights
       *[false] the dice are examples
    }
choice-keep = { $items ->
    [0] { $player } throws all dice again.
    [5] { $player } stops.
   *[other] { $player } keeps { $value }.
}
choice-row = { $player } picks "{ $value }".
play-strokes = { $side } gets { $points } points extra.
name-lacking = Short of the bonus
name-has_fifty = Yatzy with 50
name-joker = Joker
name-is_further = Further Yatzy
tip = Keep 2-3-4-5: two throws make a large straight { $open }% of the time, but only { $closed }% from 1-2-3-4.
param-threshold = Points needed for the bonus

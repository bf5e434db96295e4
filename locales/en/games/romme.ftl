title = Rummy
reminder =
    Whoever goes out writes 0, the others their hands.
    The fewest points win.
goal = Be the first to get rid of your cards, so that you score as few points as you can.
rule-meld =
    Your first meld needs at least { $meld } points. Cards count as in the scoring, but a joker counts as the card that
    it stands for, and the ace only 1 in the run ace-2-3.
    .title = First meld
rule-count =
    Whoever discards their last card writes 0. The others count what is left in their hands: a joker is { $joker }, an ace 11, a king, queen or jack 10, and any other card its number.

    Write the points of each deal in one row, and add them up at the end.
    .title = Scoring
end = After { $rounds ->
        [one] one deal
       *[other] { $rounds } deals
    }, whoever has the fewest points wins.

reference-hand = Left in hand
reference-meld = First meld
label-joker = Joker
label-ace = Ace
label-court = Court cards
label-numbers = Numbers
label-least = Points
label-low-ace = Ace before a 2

item-pack = { $count ->
    [one] { $count } pack
   *[other] { $count } packs
} of 110 cards
param-rounds = Deals
param-meld = Points for the first meld
param-joker = Points for a joker in hand

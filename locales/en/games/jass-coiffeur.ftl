title = Coiffeur Jass
reminder =
    Each side chooses each row once. Only that side
    scores: card points × factor. Highest total wins.
goal = Play each kind of trumps once, and save the high factors for good hands.
setup =
    Use 36 Jass cards, nine each, and play tricks as in Schieber. Those who sit opposite form a side and share a
    column. The deal passes to the right.
rule-choice =
    The player on the dealer’s right chooses a row that their side still has free, or passes to the right. If all
    pass, the first must choose. A side without a free row is skipped. Whoever chose leads.

    Top-down (↓) and bottom-up (↑) have no trumps: the highest or the lowest card of the suit led, respectively, takes
    the trick. For a joker, choose freely among the suits, top-down and bottom-up.{ $slalom ->
        [true] { " " }In Slalom the two alternate with each trick, and in Guschti they change once, after the fifth (with three players, the sixth). Cards count as in the first trick.
       *[false] { "" }
    }
    .title = Choosing trumps
rule-score =
    Only the side that chose counts the card points in its tricks. With 5 for the last trick there are 157 points to
    be had; a match (every trick) is worth { $all_tricks }. Melds do not count. Write the points on the line, multiply
    them by the factor, and write the result in the box. When all rows are full the highest total wins; equal totals
    share the win.
    .title = Scoring
variant-zu-viert =
    .title = For four
variant-zu-dritt =
    All play for themselves, and get twelve cards. Whoever chose plays against the other two.
    .title = For three
    .setup = Use 36 Jass cards, and play tricks as in Schieber. { variant-zu-dritt } The deal passes to the right.
column-cards = Points
column-points = Result
legend-obenabe = Top-down
legend-undenufe = Bottom-up
row-acorns = Acorns, spades
row-roses = Roses, clubs
row-shields = Shields, diamonds
row-bells = Bells, hearts
row-obenabe = Top-down
row-undenufe = Bottom-up
row-mixed-1 = Slalom
row-mixed-2 = Guschti
row-jokers-1 = Joker
row-jokers-2 = Joker
reference-cards = Cards
reference-trumps = In trumps
reference-no-trumps = Without trumps
reference-deal = Tricks
label-ace = Ace
label-king = King
label-queen = Queen
label-jack = Jack
label-ten = Ten
label-nine = Nine
label-eight = Eight
label-six = Six
label-others = Others
label-last = Last trick
label-all = In play
label-match = Every trick
param-all_tricks = Points for a match
param-slalom = With Slalom and Guschti

title = Bid Your Tricks
reminder =
    { $jokers ->
        [true]
            An exact bid scores { $bonus }, and 10 for each trick.
            Otherwise lose 10 for each trick over or under.
       *[false]
            Bid how many tricks you will take. Each scores 1,
            and an exact bid scores { $bonus } more.
    }
goal = In each round, predict exactly how many tricks you will take.
rule-deal =
    Shuffle the whole pack each time: 52 cards, from the two up to the ace. The row shows how many each player gets,
    and the pawn who deals. Turn up the next card: its suit is trumps. Starting on the dealer’s left, each player bids
    a number of tricks, which may be zero. Write the bids under the question mark. { $hook ->
        [true] The dealer must bid so that they do not add up to the number of tricks.
       *[false] They may add up to any number.
    }

    The first bidder leads. You must follow suit; if you cannot, play any card. The highest trump takes the trick, or
    else the highest card of the suit led. Whoever takes it leads next.
    .title = A round
rule-score =
    Write the tricks under the tick, and the new score in the box. { $jokers ->
        [true] An exact bid scores { $bonus }, and 10 for each trick. Otherwise each trick over or under costs 10.
       *[false] Each trick scores 1, even if the bid was wrong; an exact bid scores { $bonus } more.
    } Copy the last score into the box with the crown. The highest wins; equal totals share the win.
    .title = Scoring
variant-ab-und-auf =
    .title = Down and up
variant-sechzig =
    Four high and four low jokers join the 52 cards, and may be played at any time. The first high one takes the
    trick; a low one wins only as the first in a trick of low ones. If a high one is turned up, the dealer chooses
    trumps. With a low one, and in the last round, there are none.
    .title = With 60 cards
    .rule-jokers = { variant-sechzig }
rule-jokers =
    .title = Jokers
column-bid = Bid
column-tricks = Tricks
column-sum = Score
legend-cards = Cards
legend-dealer = Dealer
param-cards = Most cards in a hand
param-bonus = Bonus for an exact bid
param-hook = Bids must not add up to the tricks

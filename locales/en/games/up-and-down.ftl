title = Up and Down
reminder =
    Put a match on the card you throw; once you have none left,
    clear that card instead. Whoever collects the most wins.
goal = First get rid of your matches, then collect the most.
setup = Lay out eight cards face up: 7, 8, 9, 10, jack (11), queen (12), king (13) and ace. Everyone takes { $matches } matches.
turn =
    Throw three dice. You hit the card that equals their sum; with at least two equal dice, you hit the ace. If both
    fit, pick one of the two cards. If nothing fits, play passes on.

    Lay one match on the card that you hit. Once you have laid them all, you start collecting on your next turn: take
    all the matches from the card that you hit.
end =
    When someone clears the last matches from the cards, whoever has collected the most wins. Matches that you never
    laid do not count; tied players share the win.
example-1 = Anna lays her last match on the 9. Beat picks the ace over the 9. Anna hits the 9 again, and collects 4 matches.
label-jack = Jack
label-queen = Queen
label-king = King
label-ace = Ace
choice-card = { $player } hits the { $value ->
    [11] jack
    [12] queen
    [13] king
    [14] ace
   *[other] { $value }
}.
play-pay-pot = { $from } lays a match on it.
play-take-pot = { $to } collects { $amount }.
name-card = Card
tip = The ace fits more than three times as often as any other card.
    .more = So the matches that lie there are easy prey for a collector.
    .unit = Throws in 100 that fit the card

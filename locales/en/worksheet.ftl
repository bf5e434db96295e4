### The pages of `worksheet`, which a child of nine should be able to follow.
###
### `$kind` says what is counted: the `face` of one die, the `sum` of several, or the score of a
### `turn` or a `game`. `$trials` is how many of them each pupil makes. `$across` is how many cells
### stand side by side in one column.

## The head and the foot.

worksheet-title = { $kind ->
    [face] Which number wins?
   *[sum] Which sum wins?
}
worksheet-dice = { $count ->
    [1] one die
    [2] two dice
    [3] three dice
    [4] four dice
   *[other] { $count } dice
}
worksheet-dice-faces = { $dice } with { $faces } faces
worksheet-needs-dice = You need { $dice }, a pencil and a crayon.
worksheet-needs = You need { $items }.
worksheet-pencil = a pencil
worksheet-crayon = a crayon
worksheet-coin = a coin
worksheet-name = Name
worksheet-date = Date
worksheet-foot = Worksheet · Chance · { $topic }

## How to play a game alone.

worksheet-rules = How to play
worksheet-play-game = Play alone. The points of one game are your result.
worksheet-play-turn = Play alone, only the first turn each time. Its points are your result.
worksheet-partner = Ask somebody to hide what you must not see.
worksheet-no-others = Take every part yourself.
worksheet-no-tally = Count the points in your head, without marking them on the sheet.
worksheet-variant = But in this variant: { $note }
worksheet-by-coin = Whenever you have a choice, toss a coin.
worksheet-by-lot = Whenever you have a choice, number the options and throw a die until it shows one of the numbers.
worksheet-best = Always decide in the same way. { $choice }?
worksheet-best-row = { $variable } { $values }: { $option }.
worksheet-other-chances = If you choose differently, your chances may change.

## A pupil's steps.

worksheet-guess = { $kind ->
        [face] Which number will come most often?
        [sum] Which sum will come most often?
       *[other] Which result will come most often?
    } Colour its circle.
    .title = Guess
worksheet-throw = { $kind ->
        [game] Make a stroke for each result. Tick off each game here, { $trials } in all:
        [turn] Make a stroke for each result. Tick off each turn here, { $trials } in all:
        [sum] Add up the dice, and make a stroke under the sum. Tick off each throw, { $trials } in all:
       *[other] Make a stroke for each throw. Tick off each throw here, { $trials } in all:
    }
    .title = Throw
worksheet-colour =
    Count the strokes. Write the numbers in the boxes above.

    Then colour as many cells. { $across ->
        [1] Start at the bottom.
       *[other] Start at the bottom, row by row.
    }
    .title = Colour
worksheet-overflow = Column full? Write the rest at its top: “+2”.
worksheet-fold = First fold back here
worksheet-unfold = Done? Unfold the page.
worksheet-turn-later = Look at the next page only when you have coloured your columns.
worksheet-compare-towers = { $kind ->
        [face] The die can fall in { $ways } ways.
       *[sum] Two dice can fall in { $ways } ways.
    } Here they all are.

    Where is your column higher than the tower, and where lower?
    .title = Compare
worksheet-compare-ways = { $kind ->
        [face] The die can fall in { $ways } ways.
       *[sum] Two dice can fall in { $ways } ways.
    } Here they all are.

    Where did you count more than expected, and where less?
    .title = Compare
worksheet-compare-bars =
    The bars show what to expect on average.

    Where did you count more, and where less?
    .title = Compare
worksheet-expected = Expected in { $trials }
worksheet-chance = { $kind ->
    [game] Chance per game
    [turn] Chance per turn
   *[other] Chance per throw
}
worksheet-chance-percent = Chance in percent
worksheet-explain = { $kind ->
        [sum] Why is { $often } more likely than { $seldom }?
       *[other] Why does the result { $often } usually come more often than { $seldom }?
    }
    .title = Explain
worksheet-explain-equal = All have the same chance. Why are your columns seldom level?
    .title = Explain

## The page for the whole class.

worksheet-class = { $kind ->
        [game] Your games: { $pupils } × { $trials } = { $total }
        [turn] Your turns: { $pupils } × { $trials } = { $total }
       *[other] Your throws: { $pupils } × { $trials } = { $total }
    }
    .title = All together
worksheet-collect = Each child or group writes its numbers in one row. Is a row left over? Somebody throws for that one too. Then add up each column.
    .title = Collect
worksheet-together = Together
worksheet-class-expected = Expected
worksheet-class-compare =
    Colour each column as high as your sum.

    The thick line shows what to expect.
    .title = Compare
worksheet-class-explain = Which picture is more like the expected one: your own, or that of the class? Why?
    .title = Explain

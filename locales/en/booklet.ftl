## The cover and the last page.

booklet-title = Spielheft
booklet-subtitle = { $games ->
    [one] One game
   *[other] { $games } games
} for the kitchen table
booklet-credit = By or after { $name }: { $games }.
booklet-sources = Rules were also looked up in: { $sources }.
booklet-method = A computer has proved each tip. Its figures are exact, or come from so many trial games that their last digit is very likely off by one at most.
booklet-colophon =
    A computer has replayed the examples and worked out the figures, from the rules as they stand here.

    The built-in rule texts were written by a language model, and no native speaker has reviewed them.

    Made with spielheft. Set in Source Sans and Source Serif.

# The index files a title under the word after these.
booklet-articles = the, a, an
booklet-lead = { $lead }:
booklet-variants = { $count ->
    [one] Variant
   *[other] Variants
}

chapter-all = The games
chapter-dice = { $dice ->
    [0] Other games
    [1] One die
    [2] Two dice
    [3] Three dice
   *[other] Four dice and more
}
chapter-board = Board games
chapter-matches = Match games
chapter-trick = Tricks
chapter-dexterity = Games of dexterity
chapter-pad = Score pads

## The fact strip.

fact-players = { $min ->
    [one] alone
   *[other] { $min } players
}
fact-players-between = { $min }–{ $max } players
fact-players-from = { $min } or more
fact-players-pairs = { $min }+, in pairs
fact-players-teams = { $min }+, in teams
fact-minutes = { $count } min
fact-minutes-for = { $minutes } for { $players }
fact-board = board
fact-mat = mat
fact-age = age { $count }+

## Templates use these as `words.<name>`.

word-tagline = Rules, examples, tips
word-tagline-compact = Rules and examples
word-owner = This booklet belongs to
word-cover-key = One mark for each game. The pips show how many dice it takes; the six also stands for more.
word-contents = Contents
word-general = Before you start
word-terms = Terms
word-signs = Signs
word-equipment = You need
word-setup = At the start
word-example = Example
word-odds = Odds
word-tip = Tip
word-choose = Which game?
word-index = Index
word-notes = Notes
word-credits = Credits
word-sources = Sources
word-pad = A score pad: it tells how to score, and not how to play the whole game.
word-game = Game
word-page = Page
word-players = Players
word-dice = Dice
word-minutes = Minutes
word-age = Age
word-skill = Luck or skill
word-skill-1 = pure luck
word-skill-2 = luck and skill
word-skill-3 = pure skill
word-picked = kept or picked
word-held = from the throw before
word-secret = thrown in secret
word-choice = a decision
word-counters = counters, or the pot
word-total = total
word-wins = wins
word-loses = loses, or is out
word-mean = average
word-about = estimate
word-search = Search
word-nothing-found = No game fits.
word-parameters = House rules

# The key. A pictogram in a game's marks is explained by `word-sign-<name>`.
word-mark-counts = counts, or is kept
word-mark-new = new
word-mark-gone = gone, or still to come
word-mark-moves = goes there
word-mark-lost = lost
word-mark-out = is out
word-mark-secret = secret
word-mark-new-die = just turned or placed
word-mark-grey-die = grey die
word-mark-said = said
word-mark-written = written down
word-mark-struck = crossed off
word-mark-order = the order of play
word-mark-skipped = moves not shown
word-mark-loses = loses
word-mark-symbol = names a field or a side
word-sign-counter = counter
word-sign-pot = pot
word-sign-bank = bank
word-sign-cup = throw
word-sign-eye = is seen
word-sign-turn = the die is turned
word-sign-tick = yes, or success
word-sign-sum = total
word-sign-shield = safe
word-sign-round = round
word-sign-sun = day
word-sign-house = house
word-sign-flag = game
word-sign-pause = miss a turn
word-sign-strike = cross off
word-sign-tally = strokes
word-sign-pencil = write down, points
word-sign-stop = stop
word-sign-match = match
word-sign-left = left
word-sign-right = right, or to
word-sign-up = high, or up
word-sign-down = low, or down
word-sign-wolf = wolf
word-sign-sheep = sheep
word-sign-sword = sword
word-sign-tower = tower

# What a chart in words calls the pictograms that have no `word-sign-<name>`.
pictogram-pawn = player
pictogram-crown = wins
pictogram-sad = loses
pictogram-cross = no
pictogram-heart = heart
pictogram-square = square
pictogram-star = star
pictogram-clover = clover
pictogram-other = picture

## The page of general rules.

general-order =
    Sit in a circle and throw a die each: the highest starts. Play goes to the left. In the next game, let someone else start.
    .title = Who starts
general-dice =
    A die that falls off the table or lands askew is thrown again. Dice that are kept stay where all can see them.
    .title = Dice
general-ties =
    If a game says nothing else, a tie shares the win. Nobody pays more counters than they have. Agree on variants before you begin.
    .title = In doubt
term-throw = One shake, however many dice are in it.
    .title = Throw
term-turn = All that you do before the next player takes over.
    .title = Turn
term-round = One turn for everybody.
    .title = Round
term-double = Two dice that show the same.
    .title = Double
term-counter = A chip, a bean or a button. The pot is the heap of counters in the middle.
    .title = Counter

## The tips of games that have none of their own.

plain-tip-force = If neither makes a mistake, { $seat ->
    [1] whoever starts
   *[other] the second player
} always wins.
plain-tip-wins = Take turns to start, since the player in seat { $seat } wins most often.
    .unit = Wins in 100 games for { $players }
plain-tip-losses = Take turns to start, since the player in seat { $seat } loses most often.
    .unit = Losses in 100 games for { $players }
plain-tip-best = Choose as the table says to get the best score on average.
    .unit = Above: { $variable }. Below: { $choice }

## For the terminal.

fold-bundles = { $bundles ->
    [one] Fold the sheets as one bundle, and staple it.
   *[other] Fold { $bundles } bundles, of { $sheets } sheets, and bind them in that order.
}
fold-cut = After folding, cut along the dashed lines.
fold-flip = Print on both sides at 100%, and flip on the short edge.
built-folder = { $path } ({ $files ->
    [one] { $files } file
   *[other] { $files } files
})

## The web page, which uses each `screen-word-<name>` as `words.<name>`.

screen-found = { $found } of { $games ->
    [one] { $games } game
   *[other] { $games } games
}
screen-word-list = List of games
screen-word-clear = Show all
screen-word-language = Language
screen-word-print = Print
screen-word-font-licence = Licence of the fonts

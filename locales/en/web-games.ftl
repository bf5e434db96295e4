## The heading of a game's pages.

web-tab-rules = Rules
web-tab-sheet = Sheet
web-tab-card = Rule card
web-tab-board = Board
web-tab-page = Booklet page
web-tabs = Rules and paper of this game
web-pad = Score pad

## Finding a game.

web-find-title = What shall we play?
web-find-lead = Pick a game, read its rules, and print what you need.
web-find-search = Name of the game
web-find-players = Players
web-find-minutes = Minutes
web-find-dice = Dice
web-find-age = Age
web-find-family = Kind of game
web-find-players-help = at the table
web-find-minutes-help = at most
web-find-dice-help = at hand
web-find-age-help = of the youngest
web-find-all = All
web-find-dice-games = Dice games
web-find-count = { $count ->
    [one] { $count } game
   *[other] { $count } games
}
web-find-minutes-usual = The minutes are for a usual table. Enter the number of players to see yours.
web-find-minutes-yours = The minutes are for your number of players.
web-find-clear = Show all games
web-find-loosen = Try it without one of these:
web-find-without = Leave out: { $filter }
web-find-own-game = For a game that is not here, there are the score pads.
web-found-as = also: { $name }
web-did-you-mean = Did you mean “{ $name }”?
web-unknown-game = No game is called “{ $name }”
web-unknown-game-more = More about this
web-search-for = Search for “{ $name }”

## A game's rules.

web-rules-in-short = In short
web-rules-none = No rules are written for this game yet.
web-rules-turns = Turn by turn
web-rules-chart = The tip as a chart
web-rules-next = Ready to play?
web-rules-to-sheet = Print the sheet
web-rules-to-card = Print the rule card
web-rules-to-board = Print the board
web-rules-to-booklet = Start a booklet with this game
web-rules-to-evening = Plan a game night with it

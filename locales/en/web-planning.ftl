## The saved evenings, and the steps of a new one.

web-plan-saved = Saved evenings
web-plan-new = Plan a game night
web-plan-who = 1. Who plays?
web-plan-programme = 2. What is played?
web-plan-finish = 3. Print or save

## Who plays.

web-plan-names-help = One a line, with commas, or copied from a spreadsheet
web-plan-players = Or only how many
web-plan-roster = List in the project’s folder
web-plan-no-roster = None: type the names
web-plan-upload = Or a list from a file
web-plan-upload-help = Text, CSV, Excel or ODS. A copy is kept in the project’s folder.
web-plan-kept = The list is now in the project’s folder, as { $file }.
web-plan-people = { $count ->
    [one] { $count } person plays
   *[other] { $count } people play
}
web-plan-left-out = Left out
web-plan-line = Line { $number }

## Correcting how a list is read.

web-plan-corrections = How the list is read
web-plan-say-how = Say here how the list is to be read.
web-plan-by-itself = Automatic
web-plan-tab = Tab of the workbook
web-plan-commas = A comma…
web-plan-commas-people = separates two people
web-plan-commas-names = is part of a name
web-plan-name-column = Column with the names
web-plan-second-column = Second part of the name
web-plan-attendance = Column that says who comes
web-plan-all-come = None: everybody plays
web-plan-tell-apart = Tell namesakes apart by
web-plan-encoding = Encoding, if accents look wrong

## What the programme follows.

web-plan-minutes = Minutes
web-plan-rounds = Rounds
web-plan-age = Youngest age
web-plan-dice = Dice at hand
web-plan-table-size = People at a table
web-plan-table-size-help = For a crowd, such as 4 or 4-5
web-plan-own-games = Choose the games yourself
web-plan-game-number = Game { $number }
web-plan-more = More wishes
web-plan-counters = Counters and matches at hand
web-plan-no-stakes = No games for stakes
web-plan-family = Only these kinds
web-plan-family-dice = Dice
web-plan-family-board = Board
web-plan-family-matches = Matches
web-plan-family-trick = Tricks
web-plan-family-dexterity = Dexterity
web-plan-skill = Only games decided by
web-plan-skill-luck = Luck
web-plan-skill-both = Luck and skill
web-plan-skill-skill = Skill
web-plan-without = Without
web-plan-without-help = Games or things, with commas: cup, pencil

## The programme.

web-plan-time = { $minutes } min
web-plan-swap = Swap for…
web-plan-swap-round = Another game for round { $number }
web-plan-swapped = Instead of { $title }
web-plan-swap-back = Back to { $title }
web-plan-undo-swaps = Undo all swaps
web-plan-draw = Draw another programme
web-plan-draw-tables = Draw other tables
web-plan-mend-first = The programme follows once the marked field is right.

## Printing and saving.

web-plan-title = Title
web-plan-date = Date
web-plan-other-file = Save under another name
web-plan-file = Name of the file
web-plan-file-help = No file is ever replaced.
web-plan-print-help = Just print, and count the points on paper:
web-plan-save-help = Or save it as { $file }, to print it, enter results and show the standings:
web-plan-save = Save the evening
web-plan-changed = Not saved: the programme or the tables have changed since you saw them. Look at them, and save again.
web-plan-large-preview = Show a preview (slow for so many tables)
web-plan-no-programme = There is no programme to print or save yet.

## What leads a problem of this page.

web-problem-bad-roster = The names cannot be read like this.
web-problem-roster-no-name = A line has no name.
web-problem-roster-title = Check that this line is nobody.
web-problem-roster-column = Check that the right part of the list is read.
web-problem-roster-absent = Check who comes.
web-problem-roster-namesakes = A name is there more than once.
web-problem-odd-name = Check this name.
web-problem-name-too-long = A name is too long.
web-problem-too-many-people = These are too many people.
web-problem-guessed-encoding = Check the accents in the names.
web-problem-unknown-encoding = This is no text that can be read.
web-problem-file-too-large = This is too large.
web-problem-unreadable-file = The file cannot be read.
web-problem-unwritable-file = It cannot be saved under this name.
web-problem-no-game-fits = No game fits all of this.
web-problem-short-programme = The programme does not fill the time.
web-problem-unfit-game = Your choice of games does not quite fit.
web-problem-bad-table-size = The people cannot be seated at such tables.
web-problem-bad-rounds = There are more games than rounds.
web-problem-team-parted = A team cannot stay together.

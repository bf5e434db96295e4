## The pages of a saved evening: their heading, and the overview.

web-run-tabs = Pages of this evening
web-run-tab-overview = Overview
web-run-tab-print = Print
web-run-tab-results = Results
web-run-tab-people = Leaving and joining
web-run-tab-standings = Standings
web-run-tab-certificates = Certificates
web-run-people = { $count ->
    [one] { $count } person
   *[other] { $count } people
}
web-run-gone = { $count ->
    [one] { $count } has left
   *[other] { $count } have left
}
web-run-plays = { $count ->
    [one] { $count } game
   *[other] { $count } games
}
web-run-minutes = { $count ->
    [one] { $count } minute
   *[other] { $count } minutes
}
web-run-all-open = No result yet.
web-run-no-result = This game has no winner, so there is nothing to enter.
web-run-table-open = Table { $table } is still open.
web-run-table-complete = Table { $table } has its result.
web-run-enter = Enter results
web-run-see-tables = See the tables
web-run-print-round = Print round { $round }
web-run-print-all = Print the whole evening
web-run-to-certificates = Print certificates
web-run-to-projector = Standings for a projector

## Paper.

web-run-what-to-print = What to print
web-run-whole-evening = The whole evening
web-run-other-look = Other languages or paper
web-run-as-saved = As saved
web-run-as-first-print = What you do not choose below stays as the evening was saved.
web-run-too-early = Results are still missing, so the ranks are not final.
web-run-last-rank = Certificates up to rank
web-run-last-rank-help = Those who share a rank each get one.

## Entering results. Some ids end in what the round is ranked by.

web-run-ask-lowest = Enter the totals. The lowest wins.
web-run-ask-wins = Enter how many games each has won.
web-run-ask-losses = Enter how many games each has lost.
web-run-ask-places = Enter the places, with 1 for the first.
web-run-ask-highest = Enter the totals. The highest wins.
web-run-ask-one-losses = Tick who has lost.
web-run-ask-one-wins = Tick who has won; in a draw, all who share it.
web-run-column-wins = Won
web-run-column-losses = Lost
web-run-enter-saves = The Enter key goes to the next empty field, and saves the table after the last.
web-run-save = Save
web-run-take-back = Take back
web-run-unsaved = Not saved yet
web-run-no-number = Not saved. Write a number such as 31, -3, 7.5 or 1250.
web-run-saved = Table { $table } is saved.
web-run-places = Set places by hand
web-run-places-help = Places go before totals. To break a tie, those of the tied are enough.
web-run-to-round = On to round { $round }
web-run-to-standings = To the standings
web-run-stale = Nothing was saved: this round has changed meanwhile.
web-run-stale-help = Here are its tables as they are now, with what you typed beside each name. Compare them with the slip, and save again.

## Leaving and joining.

web-run-from-round = From which round?
web-run-from-round-help = Choose the first that has not been played. A round with a result stays as it is.
web-run-leave = Who leaves?
web-run-back = Who comes back?
web-run-join = Who is new?
web-run-by-standings = Seat this round by the standings
web-run-table-size = Another size of table
web-run-table-size-help = Such as 4 or 4-5
web-run-trial = What would change
web-run-trial-empty = Mark who leaves or joins. You see who would move before anything is saved.
web-run-trial-refused = Nothing, as it stands. The message in red says why.
web-run-reseat = Save the new seating
web-run-reseated = The new seating is saved
web-run-from = Before
web-run-to = After
web-run-download-round = Round { $round } as PDF
web-run-all-played = The last round has a result, so no round is left to seat.

## The standings.

web-run-no-standings = The standings appear once a table has its result.
web-run-final = Final standings
web-run-full-screen = Full screen
web-run-turn-pages = Turn the pages

## A file that cannot be read, and other problems.

web-run-unreadable = This evening cannot be opened
web-run-unreadable-help = Nothing has been changed in { $file }.
web-run-try-again = Try again
web-run-all-evenings = All evenings
web-problem-bad-evening = The evening’s file does not add up.
web-problem-bad-result = Not saved. Check this entry for a typo.
web-problem-odd-total = Saved, but check the total.
web-problem-odd-place = Saved, but check the places.
web-problem-open-results = Results are still missing.
web-problem-played-round = This round has been played already.
web-problem-unknown-round = The evening has no such round.
web-problem-bad-attendance = Check who is here already, and who has left.

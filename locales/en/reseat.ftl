## For the terminal: byes, and what `reseat` has changed.

reseat-bye = Bye
reseat-new = new
reseat-gone = gone
reseat-leave = { $count ->
    [one] { $names } leaves
   *[other] { $names } leave
} before round { $round }.
reseat-join = { $count ->
    [one] { $names } joins
   *[other] { $names } join
} from round { $round }.
reseat-by-standings = Round { $round } is seated by the standings.
reseat-unchanged = Nothing changes.
reseat-closed = { $count ->
    [one] Table { $tables } is
   *[other] Tables { $tables } are
} no longer needed.
reseat-reprint = { $count ->
    [0] Print the seating plan again:
    [one] Print table { $tables } again:
   *[other] Print tables { $tables } again:
}
reseat-dry-run = This was a dry run: { $file } is as it was.

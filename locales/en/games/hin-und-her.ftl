title = To and Fro
reminder =
    Cover the number that you throw.
    Covered already? Uncover it.
    The first to cover them all wins.
goal = Be the first to cover all your numbers.
setup = Everyone takes a mat with the numbers from 1 to 6, and six counters.
turn =
    Throw once. If that number is uncovered on your mat, put a counter on it. If it is covered already, you must take
    the counter off again. You can also play without counters: cross the numbers off, and write them in again.
end = Whoever has all six numbers covered at the same time wins at once.
example-1 = Anna covers the 2 and the 5. Then she throws another 2, and has to uncover that number again.
example-2 = Anna covers the 2 and the 5. Then she throws another 2, and has to uncover that number again.
play-strike = { $side } covers the { $fields }.
play-restore = { $side } uncovers the { $fields }.
tip = Don't cheer too soon: with five numbers covered, the goal is still far off.
    .more = You need another { $last } throws on average, compared with { $first } from an empty mat.
    .unit = Average throws still needed

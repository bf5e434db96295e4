title = Mini Roulette
reminder =
    Put a counter on an empty field, or take the one there.
    A 6 always costs one. The last thrower with counters wins.
goal = Be the last player with counters.
setup =
    Everyone takes { $coins } counters. The player to the right of the first player holds the bank, and does not throw.
turn =
    Throw once, and look at the field with that number. If it is empty, put a counter on it. If it has one, take it.
    On the 6 you always place one, as that field is the bank's. A player with no counters left is out.
end =
    When only one thrower is left, that player wins and clears fields 1 to 5. The bank keeps everything on field 6. For
    the next game, the bank passes to the left.
label-bank = Bank
say-bank = { $bank } holds the bank.
example-1 = Anna puts a counter on the 4, and Beat takes it. Anna's 6 pays Chiara, who holds the bank.
play-out = { $player } now only watches.
play-pay-pot = { $from } puts a counter on the field.
play-take-pot = { $to } takes { $amount ->
        [1] a counter
       *[other] { $amount } counters
    } from the mat.
tip = Take turns at the bank, since only the bank gains in the long run.
    .more = In a game for four, its { $coins } counters grow to { $bank } on average.

## Names cannot be declined here, so each one is the subject of its clause.

play-throw = { $player } wyrzuca { $dice }.
play-blanks = { $player } wyrzuca same puste ścianki.
play-pay = { $from } płaci { $amount }, a zarabia { $to }.
play-pay-pot = { $from } wpłaca { $amount } do kasy.
play-take-pot = { $to } dostaje { $amount } z kasy.
play-out = { $player } odpada.
play-wins = { $side } { $members ->
    [1] wygrywa
   *[other] wygrywają
}.
play-over = Koniec gry.

replay-stopped = Tu gra się urywa.
replay-counters = Żetony
replay-pot = Kasa

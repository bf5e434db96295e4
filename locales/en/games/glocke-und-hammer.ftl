title = Bell and Hammer
reminder =
    The pot pays pips to you, or to the card shown.
    What the pot lacks is owed to the inn.
goal = Buy the right cards at auction, and end with the most counters.
setup =
    Each die has five blank faces; the sixth shows one of the numbers 1 to 6, the bell or the hammer.
    Everyone takes { $coins } counters and pays { $ante } into the pot.

    Auction the white horse, the inn, the bell, the hammer, and the bell and hammer. Whoever passes bids no more for
    that card. The highest bid goes into the pot. With no bid, the starting player gets the card for nothing.
turn =
    Throw all eight dice. If they show the bell, the hammer or both, the throw counts for the owner of exactly that card; otherwise
    it counts for you. That player takes a counter from the pot for each pip, or, with no pips, pays one to the horse.
    If the horse's owner throws all blanks, everyone pays them one.
rule-inn =
    If there are more pips than counters in the pot, the pot pays nothing. Whoever the throw counts for pays the difference to the
    inn. From now on it is open: when all dice are blank, only the horse pays, one counter to the inn.
    .title = The inn
rule-broke =
    You never pay more than you have. If your turn finds you without counters, auction your cards one by one, until one earns
    you some; with no bid, the card goes to the next player. If you still have no counters, you are out.
    .title = Broke
end =
    When the pot is empty or only one player is left, the most counters win; a tie shares the win. If the
    inn never opened, everyone who holds cards adds { $bonus }.
example-1 = Anna has the horse, Beat the bell, Chiara the inn. The second bell asks more than the pot holds: Beat pays the inn 4. Anna's 5 empties the pot.
label-horse = White horse
label-inn = Inn
label-bell = Bell
label-hammer = Hammer
label-both = Bell and hammer
item-special-die = { $count } dice with stickers
item-gavel = { $count } gavel
choice-bid = { $value ->
    [true] { $player } bids.
   *[false] { $player } passes.
}
choice-offer = { $player } offers { $value }.
say-auction = Up for auction: { $card ->
    [horse] the white horse
    [inn] the inn
    [bell] the bell
    [hammer] the hammer
   *[both] the bell and hammer
}.
say-sold = The card goes to { $who }.
say-inn = The inn opens.
die-bell = the bell
die-hammer = the hammer
name-bid = Bid
name-offer = Offer

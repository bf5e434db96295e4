title = Bell and Hammer
reminder =
    Take a counter from the pot for each pip; a picture gives them
    to its card's owner. When the pot is empty, the richest wins.
goal =
    Buy the right cards at auction, and end with the most counters. The game is said to come from Vienna, around 1800.
setup =
    Each die has five blank faces; the sixth shows one of the numbers 1 to 6, the bell or the hammer. Everyone takes
    { $coins } counters and pays { $ante } into the pot.

    The first player auctions the cards one by one: white horse, inn, bell, hammer, and bell and hammer. Bidding starts
    on the auctioneer's left, and the auctioneer bids too. In turn, raise by at least one counter, or drop out for that
    card. A knock of the gavel closes the sale, and the price goes into the pot. If nobody else bids, the auctioneer
    keeps the card for nothing.
turn =
    Throw all eight dice. If they show the bell, the hammer or both, the throw counts for the owner of that very card;
    otherwise it counts for you. That player takes a counter from the pot for each pip. If there are no pips, they pay
    one counter to the horse's owner. If the horse's owner throws all blanks, everyone pays them one.
rule-inn =
    If there are more pips than counters in the pot, the pot pays nothing. Instead, the player for whom the throw counts
    pays the difference to the innkeeper, who owns the inn. If that player is the innkeeper, nobody pays. From then on
    the inn is open: when all the dice are blank, only the horse's owner pays, giving one counter to the innkeeper.
    .title = The inn
rule-broke =
    You never pay more than you have. If you start your turn with no counters, auction your cards one by one until you
    make a sale. A card with no bid goes to the player on your left. If you still have no counters, you are out.
    .title = Broke
end =
    When the pot is empty or only one player is left, whoever has the most counters wins; tied players share the win. If
    the inn never opened, everyone who holds any cards first adds a single bonus of { $bonus } counters.
example-1 =
    Anna has the horse, Beat the bell, Chiara the inn. The second bell comes with more pips than the pot can pay, so
    Beat pays Chiara 4. Anna's 5 empties the pot.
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
tip = Bid high for the inn: with four players, it earns by far the most.
    .unit = Average gain, from a pot of 40
param-ante = Stake in the pot

title = Dudo
reminder =
    Bid higher on the dice under all cups, or doubt. Ones are wild.
    Whoever is wrong loses a die; the last with dice wins.
goal = Be the last player with dice.
turn =
    Everyone starts with { $dice } dice. In each round, all throw under their cups and peek. The opener bids on the dice
    of the whole table: "3×[4]" says that there are at least three fours. A [1] counts as any number.

    The next player bids higher, or doubts and says "Dudo!". A higher bid names more dice of any number, or as many of a
    higher number. No bid may name more dice than are in play.

    After a doubt, all lift their cups and count. If there are too few, the bidder loses a die; otherwise the doubter does. That player
    opens the next round.
rule-ones =
    You may bid on ones, but not to open. Half the last bid's count is then enough, rounded up. After ones, bid more
    ones, or twice as many dice plus one of another number: 5×[4], 3×[1], 7×[2].
    .title = Ones
rule-palifico =
    .title = Palifico
end = Whoever has no dice is out, and their left neighbour opens. The last player with dice wins.
variant-standard =
    .title = Standard
variant-palifico =
    When you drop to one die, you open one round in which ones are not wild. You may open with ones, and nobody may change
    your number.
    .title = Palifico
    .rule-palifico = { variant-palifico }
legend-bid = Spare die on the bid
label-lost = Lost dice
example-1 = Beat bids five 4s. There are only four, with the wild one, so he loses a die.
choice-bid = { $value ->
    [dudo] { $player } says "Dudo!".
   *[other] { $player } bids { $value-1 } × { $value-2 }.
}
say-found = The table has { $n } × { $face }, against a bid of { $count }. { $who } loses a die.
say-palifico = { $who } has one die left: palifico!
tip = Expect a third of the hidden dice to fit a bid, or a sixth if it is on ones.
param-dice = Dice for each player

title = Kalah
reminder =
    Empty one of your pits, and sow anticlockwise.
    Whoever has more in store at the end wins.
goal = Gather the most seeds in your store.
setup =
    You own the six pits in front of you, and the large store to their right. Put { $per_pit } seeds in each pit, and
    leave the stores empty. Draw lots for who begins.
turn =
    Take all the seeds from one of your pits. Sow them anticlockwise, one each into the following pits of both sides and
    into your store. Skip your opponent's store.
rule-last =
    Only if it falls into your store do you have another turn. If it falls into an empty pit of yours and there are
    seeds opposite, put those and your last seed into your store.
    .title = The last seed
end =
    As soon as all six pits of one side are empty, the other player moves the seeds from their pits to their own store.
    Whoever has more in store wins. With as many each, the game is drawn.
example-1 = Anna's last seed falls into an empty pit, and captures the 5 seeds opposite.
item-seed = { $count } seeds for each of the 12 pits
choice-pit = { $player } sows from pit { $value }.
say-captures = { $player } puts { $n } seeds into the store.
tip = If several pits reach exactly to your store, empty the one nearest to it first.
    .more = That leaves the others as they are, and you sow again at once.
param-per_pit = Seeds in each pit

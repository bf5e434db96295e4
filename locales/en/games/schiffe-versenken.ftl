title = Sea Battle
reminder =
    Call a square: miss, hit or sunk? After a hit, shoot again.
    The first to sink the other's whole fleet wins.
goal = Be the first to sink all your opponent's ships.
setup =
    In secret, draw your fleet in the left sea: { $fives } of five squares, { $fours } of four, { $threes } of three and
    { $twos } of two.

    Ships lie across or down, and may lie at the edge. They never touch, not even at a corner. Draw lots for who begins.
turn =
    Call a square, such as C2. Your opponent says "miss" or "hit", and marks each hit. Once the whole ship is hit, the
    answer is "sunk", and its owner crosses it off below their sea.

    In the right sea, note a miss as a dot and a hit as a cross. Shade a ship that is sunk, and cross it off below.

    After a hit, you shoot again. After a miss, your opponent does.
end = Whoever sinks every ship wins.
variant-gross =
    .title = Large fleet
variant-klein = Only one ship of five squares, one of four, two of three and one of two.
    .title = Small fleet
    .setup = { setup }
example-1 = Anna hits at C2 and misses at D2. Later she sinks the ship with C3 and C4.
legend-ship = Your sea
legend-sight = Opponent's sea
legend-miss = Miss
legend-hit = Hit
legend-sunk = Sunk
choice-bow = { $player } begins a ship on square { $value }.
choice-heading = { $value ->
    [1] It runs across.
   *[other] It runs down.
}
choice-shot = { "" }
play-strike = { "" }
say-shot = { $player } shoots at { $column ->
    [1] A
    [2] B
    [3] C
    [4] D
    [5] E
    [6] F
    [7] G
    [8] H
    [9] I
   *[10] J
}{ $row }.
play-reveal = { $value ->
    [hit] Hit!
    [sunk] Sunk!
   *[miss] Miss.
}
tip = Search in a chessboard pattern: those { $squares } squares meet every ship.
    .more = Begin in the middle: the longest ship can cover E5 in { $middle } ways, and A1 in { $corner }.
    .unit = Ways for the longest ship to cover it
param-fives = Ships of five squares
param-fours = Ships of four squares
param-threes = Ships of three squares
param-twos = Ships of two squares

title = The Tower
reminder =
    When your number falls, take a coaster.
    Then they go back. The last to hold one loses.
goal = Do not be the last one left with coasters.
setup = Stack { $coasters } coasters into a tower. Everyone throws one die for their number; several may have the same.
turn =
    Throw three dice. The throw counts for all: everyone takes a coaster for each die that shows their number. You go first,
    and the others follow in turn, while the tower lasts.

    Once the tower is gone, play is reversed from the next throw: for each die with their number, everyone puts a coaster
    back, in the same order. Whoever has none, or puts back their last, is safe, and throws no more.
end = As soon as only one player has coasters to put back, that player loses.
example-1 = Anna and Chiara have the 5, and Beat has the 2. Anna's throw gives her and Chiara two coasters each, and Beat one.
say-rebuild = The tower is gone. Now the coasters go back.
play-pay-pot = { $from } puts { $amount } back.
play-take-pot = { $to } takes { $amount } from the tower.
play-out = { $player } is safe.

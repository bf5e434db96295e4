title = The Tower
reminder =
    When your number comes up, take a coaster; once the tower
    is gone, put one back. The last player with any loses.
goal = Do not be the last one left with coasters.
setup =
    Stack { $coasters } coasters into a tower. Everyone throws one die and remembers the number; several players may
    have the same one.
turn =
    Throw three dice. The throw counts for everyone: each player takes a coaster for each die that shows their number.
    You take first, and the others follow in turn, while the tower lasts.

    Once the tower is gone, play is reversed from the next throw: for each die with their number, everyone puts a
    coaster back, in the same order. Whoever has none, or puts back their last, is safe, and stops throwing.
end = As soon as only one player has coasters to put back, that player loses.
example-1 = Anna and Chiara have the 5, and Beat has the 2. Anna's throw gives her and Chiara two coasters each, and Beat one.
example-2 = Anna has the 5, and Beat the 2. Anna's throw gives them the tower's last three coasters. Now play is reversed: Beat puts two back.
say-rebuild = The tower is gone. Now the coasters go back.
play-pay-pot = { $from } puts { $amount } back.
play-take-pot = { $to } takes { $amount } from the tower.
play-out = { $player } is safe.
tip = Be glad if somebody else has your number: you share the risk.
    .more = If two of three players have the same one, the third loses about every other game.
param-coasters = Coasters in the tower

title = The Chocolate Game
reminder =
    Up to three throws. On a 6, dress up, unwrap and eat with
    a knife and fork until the next 6. There is no winner.
goal = Eat as much chocolate as you can before someone takes over.
setup =
    Wrap a bar of { $pieces } squares in { $layers } sheets of paper, and tie it with string. Put the clothes and the
    cutlery beside it.
turn =
    Throw up to three times. On a 6, quickly put on the cap, scarf, sunglasses and mittens. Only then may you open the
    parcel and eat, square by square, using nothing but the knife and fork.

    Meanwhile the others keep throwing without you. As soon as one of them throws a 6, you stop and hand everything
    over. They dress up, and carry on where you left off.
end = The game ends when the chocolate is gone. There is no winner.
item-chocolate = bar of chocolate
item-paper = { $count } sheets of paper
item-string = string
item-cap = cap
item-mittens = mittens
item-scarf = scarf
item-sunglasses = sunglasses
item-knife = knife
item-fork = fork
say-takes-over = { $player } grabs the clothes and the cutlery.
attempt-dress = { $success ->
        [true] { $player } is fully dressed.
       *[false] { $player } is still struggling with the clothes.
    }
attempt-unwrap = { $success ->
        [true] { $player } gets a sheet of paper off.
       *[false] { $player } saws away at the parcel.
    }
attempt-eat = { $success ->
        [true] { $player } eats a square.
       *[false] { $player } chases a square with the fork.
    }
example-1 = Anna throws a 6, dresses up and gets the first sheet off. Then Beat throws a 6 too, and she has to hand everything over.
example-2 = Anna throws a 6, dresses up and starts unwrapping. Beat throws three times in vain. Then Chiara takes over with a 6.
play-score = { "" }
tip = Hurry: two times in three, you lose your place within two turns.
    .more = The very next player takes it { $six } times in 100.
    .unit = Times in 100 you lose it within 1 to 4 turns
param-layers = Layers of paper
param-pieces = Squares in the bar

title = Flicking with a Catch
reminder =
    Flick the die and score its pips. The highest total wins.
    Picking it up to throw it costs 10 points.
rule-trap = If you forget yourself and pick up the die to throw it, put it down, flick it, and enter the pips less 10 points.
    .title = The catch
example-1 = Both take care, and flick every time. Beat leads by 9 to 8; a single slip would cost him more than he has scored.
tip = Don't pick up that die: a single slip usually costs you the game.
    .more = With two players, you then win only { $slipped } games in 100 if the other takes care.

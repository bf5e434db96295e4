title = Six-Day Race
reminder =
    One throw each a day. On day 1 all pips count; after that, only
    the day's number, times itself. The highest total wins.
goal = In teams of two, score the most points over six days of racing.
setup = Neighbours pair up as teams. A player who is left over rides alone and throws twice a day.
turn =
    Each day everyone throws once, team by team. On day 1 each team enters the sum of its two throws.

    After that only the number of the day counts: the 2 on day 2, the 3 on day 3, and so on. A hit scores that number
    times itself, which makes 9 points on day 3. If both partners hit, both hits count. Any other throw scores nothing.
end = After the sixth day, the team with the highest total wins. Tied teams share the win.
legend-hits = Hits
example-1 = Anna and Beat start with 4 and 3, for 7 points. On the fourth day neither hits; on the other days one of them does. They finish with 81 points.
example-3 = Anna and Beat are a team. On day 1 both throws count, on day 2 only Anna's 2, and on day 3 both hit.
tip = One hit on day 6 scores more than hits on days 2, 3 and 4 together.
    .more = So do not give up: { $sprint } teams in 100 pull off that final sprint.
    .unit = Points for a hit

// Finds the room for a track: which fields are drawn, where they lie, and how high each hop goes.
// A hop has the numbers `from` and `to`, the `size` of its label, and a `direction`, which is −1
// above the line and 1 below it.
#import "parts.typ": field-side, u

// The least gap between two fields, and between two that have numbers left out between them.
#let field-gap = 1.4 * u
#let dotted-gap = 3.4 * u

// Fields move apart to fill the line, but by no more than this.
#let most-spread = 14 * u

// A gap that leaves out numbers takes up to so many times the spread of one that does not.
#let most-gap-weight = 4

// The room after the last field, for a crown or a sad face.
#let end-room = 3.4 * u

// A track shows so many fields past the last hop, if there is room.
#let fields-ahead = 3

// A hop passes over no more than so many others. Beyond that, the track begins anew.
#let highest-level = 1

// A stretch of more numbers than these never fits a page field by field.
#let most-fields = 40

// Returns the width of a field, which grows for a number of more than two digits.
#let field-width(number) = field-side + calc.max(0, str(number).clusters().len() - 2) * 1.2 * u

// Returns how long a `hop` must be for its label, beside those of the `hops` that stay at its ends.
#let least-length(hop, hops) = {
  let stays = hops.filter(it => it.from == it.to and it.direction == hop.direction)
  let at-ends = stays.filter(stay => stay.to in (hop.from, hop.to))
  hop.size.width + u + calc.max(0pt, ..at-ends.map(stay => stay.size.width + 2 * u))
}

// Returns each of the `numbers` with its `x`, as close together as the labels of the `hops` allow.
#let packed(numbers, hops) = {
  let fields = ()
  for number in numbers {
    let x = field-width(number) / 2
    if fields != () {
      let before = fields.last()
      let gap = if number == before.number + 1 { field-gap } else { dotted-gap }
      x += before.x + field-width(before.number) / 2 + gap
    }
    for hop in hops.filter(hop => calc.max(hop.from, hop.to) == number) {
      let start = fields.find(it => it.number == calc.min(hop.from, hop.to))
      let least = if start == none { hop.size.width / 2 } else { start.x + least-length(hop, hops) }
      x = calc.max(x, least)
    }
    fields.push((number: number, x: x))
  }
  fields
}

// Returns how long a line the `fields` need, with the labels of the `hops` that stay on the last.
#let length-of(fields, hops) = {
  let (number, x) = fields.last()
  let staying = hops.filter(hop => hop.from == number and hop.to == number)
  x + calc.max(field-width(number) / 2 + end-room, ..staying.map(hop => hop.size.width / 2))
}

// Returns the lists of numbers that a track for some `hops` may show, the fullest first.
#let choices(hops, goal) = {
  let visited = hops.map(hop => (hop.from, hop.to)).flatten()
  let low = calc.min(..visited)
  let high = calc.max(..visited)
  let ends = if goal == none { () } else { (goal,) }

  let lists = (visited + ends,)
  if high - low < most-fields {
    let between = range(low, high + 1)
    lists.insert(0, between + ends)
    if goal != none and goal > high and high > low {
      let ahead = range(high, calc.min(high + fields-ahead, goal) + 1)
      lists.insert(0, between + ahead + (goal - 1, goal))
    }
  }
  lists.map(numbers => numbers.sorted().dedup())
}

// Returns the fields of a track for some `hops`, each with its `number` and its `x` in `width`.
#let plan(hops, goal, width) = {
  let plans = choices(hops, goal).map(numbers => packed(numbers, hops))
  let fields = plans.find(fields => length-of(fields, hops) <= width)
  if fields == none { return plans.last() }

  let spare = width - length-of(fields, hops)
  let weight((left, right)) = calc.min(most-gap-weight, calc.sqrt(right.number - left.number))
  let weights = fields.windows(2).map(weight)
  let spread = calc.min(most-spread, spare / calc.max(1, weights.sum(default: 0)))
  let shift(at) = weights.slice(0, at).sum(default: 0) * spread
  fields.enumerate().map(((at, field)) => (..field, x: field.x + shift(at)))
}

// Returns the `hops` with the `start` and the `end` of each along a line of these `fields`.
#let placed-on(fields, hops) = {
  let x-of(number) = fields.find(field => field.number == number).x
  hops.map(hop => (..hop, start: x-of(hop.from), end: x-of(hop.to)))
}

// Returns how many steps of the track two hops both pass.
#let overlap(hop, other) = {
  let low = calc.max(calc.min(hop.from, hop.to), calc.min(other.from, other.to))
  let high = calc.min(calc.max(hop.from, hop.to), calc.max(other.from, other.to))
  calc.max(0, high - low)
}

// Says whether a `hop` passes over the field with this `number`.
#let passes(hop, number) = {
  calc.min(hop.from, hop.to) < number and number < calc.max(hop.from, hop.to)
}

// Says whether two placed hops on one side of the line are in each other's way.
#let collide(hop, other) = {
  let apart = calc.abs(hop.start + hop.end - other.start - other.end) / 2
  let do-labels-meet = apart < (hop.size.width + other.size.width) / 2
  do-labels-meet or overlap(hop, other) > 0 or passes(hop, other.to) or passes(other, hop.to)
}

// Returns for each of the placed `hops` on one side of the line over how many others it must pass.
// The shorter ones lie lower.
#let levels(hops) = {
  let levels = (none,) * hops.len()
  for (at, hop) in hops.enumerate().sorted(key: ((_, hop)) => calc.abs(hop.end - hop.start)) {
    let under = hops.zip(levels).filter(((other, level)) => level != none and collide(hop, other))
    levels.at(at) = calc.max(-1, ..under.map(array.last)) + 1
  }
  levels
}

// Says whether some `hops` fit one line of `width`, without lying too high over each other.
#let fit(hops, goal, width) = {
  let fields = packed(choices(hops, goal).last(), hops)
  let placed = placed-on(fields, hops)
  let all-levels = (-1, 1).map(side => levels(placed.filter(hop => hop.direction == side)))
  length-of(fields, hops) <= width and all-levels.flatten().all(level => level <= highest-level)
}

// Cuts the `hops` into runs, each of which fits a line of `width`.
#let stretches(hops, goal, width) = {
  let runs = ((),)
  for hop in hops {
    if runs.last() != () and not fit((..runs.last(), hop), goal, width) { runs.push(()) }
    runs.last().push(hop)
  }
  runs
}

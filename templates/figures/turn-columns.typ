// Puts short turns side by side. Each has a `body` and a `length`, and says whether it `has-dice`
// and `begins-round`.
#import "parts.typ": in-row, order-letter, u
#import "signs.typ": level

// The least gap between turns that share a line, and the room for the letter before each.
#let turn-gap = 4.5 * u
#let letter-width = 3.2 * u

// Parts `turns` into the groups that each begin a line: the rounds, and each turn that is too long
// to share `width`. A turn without dice, such as a bet, stays with the next.
#let groups(turns, width) = {
  let shortest = calc.min(..turns.map(turn => turn.length))
  let is-long(turn) = turn.length + turn-gap + shortest > width

  let groups = ((turns.first(),),)
  for (before, turn) in turns.windows(2) {
    let begins-round = turn.begins-round and before.has-dice
    if is-long(before) or is-long(turn) or begins-round { groups.push(()) }
    groups.last().push(turn)
  }
  groups
}

// Returns the `nth` turn after the letter that gives its order.
#let lettered((nth, turn)) = {
  let letter = block(width: letter-width, level(order-letter(nth)))
  (..turn, body: in-row((letter, turn.body), 0pt, top), length: letter-width + turn.length)
}

// Returns the room that each column but the last needs, with its gap. A line's last turn may run on.
#let pitches(lines) = range(calc.max(..lines.map(array.len)) - 1).map(nth => {
  let followed = lines.filter(line => line.len() > nth + 1)
  calc.max(..followed.map(line => line.at(nth).length)) + turn-gap
})

// Returns how much of `width` each of the `lines` leaves free, in columns of these `pitches`.
#let spare(lines, pitches, width) = lines.map(line => {
  width - pitches.slice(0, line.len() - 1).sum(default: 0pt) - line.last().length
})

// Returns the fewest lines into which the `groups` fit, and of those the ones with fewest columns.
#let fewest-lines(groups, width) = {
  let best = groups.join().chunks(1)
  for count in range(2, calc.max(..groups.map(array.len)) + 1) {
    let lines = groups.map(group => group.chunks(count)).join()
    let shared = lines.filter(line => line.len() > 1)
    let do-fit = spare(shared, pitches(shared), width).all(room => room >= 0pt)
    if do-fit and lines.len() < best.len() { best = lines }
  }
  best
}

// Returns a content for each line. Turns that share lines have letters, lest they be taken for one
// example a language. Their columns are as nearly alike as `width` allows.
#let shared-lines(turns, width) = {
  let lines = fewest-lines(groups(turns.enumerate().map(lettered), width), width)
  let shared = lines.filter(line => line.len() > 1)
  // A letter must not push a turn over the edge.
  let overflows = turns.any(turn => turn.length + letter-width > width)
  if shared == () or overflows { return turns.map(turn => turn.body) }

  let least = pitches(shared)
  let even = least.map(pitch => calc.max(pitch, width / (least.len() + 1)))
  let columns = if spare(shared, even, width).all(room => room >= 0pt) { even } else {
    let extra = calc.min(..spare(shared, least, width)) / least.len()
    least.map(pitch => pitch + extra)
  }
  lines.map(line => {
    let leading = line.slice(0, -1).zip(columns)
    let cells = leading.map(((turn, pitch)) => block(width: pitch, turn.body))
    in-row((..cells, line.last().body), 0pt, top)
  })
}

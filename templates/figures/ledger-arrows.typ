// The arrows of a ledger, which run from those who pay to those who are paid.
#import "../icons.typ": pen
#import "../theme.typ": layer
#import "ledger-cells.typ": cell-height, value
#import "overlay.typ": overlay
#import "parts.typ": arrow-head, u
#import "token.typ": small-token

// How far an arrow keeps from a value.
#let arrow-gap = 1.2 * u

// How far an arrow dips to pass under another receiver's value, and the length of its bends.
#let bypass-drop = 2.9 * u
#let bypass-bend = 2.4 * u

// Returns the curve of an arrow that branches off before a value at `x`, passes under it, and runs
// on to `end`. `reach` is half the value's width, and is negative for an arrow to the left.
#let bypass(x, reach, end) = {
  let y = cell-height / 2
  let low = y + bypass-drop
  let bend = if reach > 0pt { bypass-bend } else { -bypass-bend }
  let fork = x - reach - 2 * bend
  let rejoined = x + reach + bend
  (
    curve.move((fork, y)),
    curve.cubic((fork + bend, y), (fork + bend / 2, low), (x - reach, low)),
    curve.line((x + reach - bend, low)),
    curve.cubic((x + reach, low), (x + reach, y), (rejoined, y)),
    curve.line((end, y)),
  )
}

// Draws the arrows of a line. They run from value to value, and have a head at each receiver.
#let arrows(line, plan, paint) = {
  let ends = line.payments.flatten().dedup().sorted()
  let middle(nth) = plan.starts.at(nth) + plan.cell / 2
  let reach(nth) = measure(value(line.cells.at(nth))).width / 2 + arrow-gap
  let y = cell-height / 2

  for (first, second) in ends.windows(2) {
    let start = middle(first) + reach(first)
    let end = middle(second) - reach(second)
    let is-rightwards = line.payments.any(((from, to)) => from <= first and to >= second)
    let is-paid = line.cells.at(if is-rightwards { second } else { first }).value > 0
    let passed = if is-rightwards { first } else { second }
    let way = if is-rightwards { 1 } else { -1 }
    let tip = if is-rightwards { end } else { start }
    let shaft = if line.cells.at(passed).value > 0 {
      bypass(middle(passed), way * reach(passed), tip - way * u)
    } else {
      (curve.move((middle(passed) + way * reach(passed), y)), curve.line((tip - way * u, y)))
    }
    layer(0pt, 0pt, curve(stroke: pen(paint, 0.7pt), ..shaft))
    if is-paid and is-rightwards { arrow-head(end, y, 0deg, paint: paint) }
    if is-paid and not is-rightwards { arrow-head(start, y, 180deg, paint: paint) }

    if plan.counter != none and start < plan.counter and plan.counter < end {
      let counter = small-token(plan.token, state: if paint == black { "plain" } else { "new" })
      let room = block(width: cell-height, height: cell-height, align(center + horizon, counter))
      layer(plan.counter - cell-height / 2, 0pt, overlay(room))
    }
  }
}

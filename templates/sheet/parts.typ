// The pieces that all kinds of sheet share. Shape says what to write: round corners a throw,
// square corners or a line points, a red box the total, a circle something to cross off.
#import "../head.typ": *

// The smallest cells that a hand can write in.
#let hand = if large { 1.25 } else { 1 }
#let cell = (height: 9mm * hand, total: 10.5mm * hand, circle: 9.6mm * hand, gap: 2.4mm)
#let cell-width(digits) = (6mm + 3mm * digits) * hand

// `calc.clamp` takes no lengths.
#let within(length, least, most) = calc.max(least, calc.min(length, most))

// Lets tests find a cell and measure it. Otherwise it has no label, so that it is laid out only once.
#let known-as(name, body) = if "labels" in sys.inputs [#body#label(name)] else { body }

// Aligns `body` in a box at (x, y).
#let inside(x, y, width, height, alignment, body) = layer(x, y, block(width: width, height: height, align(alignment, body)))

#let line-at(x, y, width, stroke) = layer(x, y, line(length: width, stroke: stroke))

#let entry(words) = if words != none { align(center + horizon, handwriting(15pt, words)) }

#let throw-box(written) = known-as("throw", block(
  width: cell.height,
  height: cell.height,
  radius: 0.19 * cell.height,
  stroke: strokes.thin,
  entry(written),
))

// Marks a line that waits for a name.
#let nameless = icon("pawn", size: 3.4mm, paint: pale)

// The box for a total, with a crown to colour in.
#let total-box(width, height, result) = known-as("total", block(width: width, height: height, stroke: strokes.total, {
  layer(0.9mm, 0.9mm, icon("crown", size: 3.6mm, paint: if result != none and result.won { blue } else { pale }))
  if result != none { place(right + bottom, dx: -1.6mm, dy: -2mm, handwriting(17pt, result.total)) }
}))

// A pencil's stroke through a square of `size`.
#let struck(size) = place(top + left, line(start: (0pt, size), end: (size, 0pt), stroke: pen(blue, 1.4pt)))

#let cross-off(face, is-struck, stroke: strokes.thin) = known-as("circle", block(
  width: cell.circle,
  height: cell.circle,
  radius: cell.circle / 2,
  stroke: stroke,
  align(center + horizon, face) + if is-struck { struck(cell.circle) },
))

// The circles of a tally that ends at `limit`.
#let circle-pitch = cell.circle + 0.9mm
#let circles-across(limit, width) = {
  let lines = calc.ceil(limit / calc.max(1, int((width + 0.91mm) / circle-pitch)))
  calc.ceil(limit / lines)
}
#let tally-height(limit, width) = if limit == none { 13mm * hand } else {
  calc.ceil(limit / circles-across(limit, width)) * circle-pitch + 0.9mm
}

// Room for strokes, or circles up to a limit, with `count` of them already made.
#let tally-space(limit, width, height, count) = block(width: width, height: height, if limit != none {
  let across = circles-across(limit, width)
  let start = (height - tally-height(limit, width)) / 2 + 0.9mm
  for at in range(limit) {
    let last = at + 1 == limit
    let number = sans(9pt, str(at + 1), ..if last { (weight: "bold", fill: red) } else { (fill: grey) })
    let field = cross-off(number, at < count, stroke: if last { strokes.total } else { strokes.thin })
    layer(calc.rem(at, across) * circle-pitch, start + calc.quo(at, across) * circle-pitch, field)
  }
} else if count in range(1, 5 * int(width / 8mm) + 1) {
  let (fives, rest) = (calc.quo(count, 5), calc.rem(count, 5))
  let bar(x) = place(horizon, dx: x, line(angle: 90deg, length: 4.6mm, stroke: pen(blue, 1.1pt)))
  for at in range(fives) { place(horizon, dx: at * 8mm, icon("tally", size: 7mm, paint: blue)) }
  for at in range(rest) { bar(fives * 8mm + (at + 1) * 1.4mm) }
} else if count != 0 { entry(str(count)) })

// The flag and number of one of the games on a page.
#let game-flag(number, size: 11pt) = marks(
  ((icon: "flag"), (text: str(number))),
  size,
  weight: "bold",
  paint: red,
  icon-size: sized(size) * 0.95,
)

#let legend-icon(name) = icon(name, size: roomy(3mm), baseline: 0.55mm)

// Words in each language, the first in bold.
#let in-all-bold(size, words) = sans(size, {
  text(weight: "bold", words.first())
  for word in words.dedup().slice(1) { "\u{a0}· " + word }
})

// Cuts items of these `heights` into runs, each under a head of `head` and no higher than its
// page allows. `beside` runs share a page. A run is a range of the items' positions.
#let runs(heights, head, room, beside: 1) = {
  let cut(limits) = {
    let (found, used) = (((),), head)
    for (at, height) in heights.enumerate() {
      let limit = limits.at(calc.min(calc.quo(found.len() - 1, beside), limits.len() - 1))
      if used + height > limit and found.last() != () {
        found.push(())
        used = head
      }
      found.last().push(at)
      used += height
    }
    found
  }
  // A head that leaves room for hardly a row gets the first page to itself.
  let limits = if room.first < head + 3 * heights.first() { (room.later,) } else { (room.first, room.later) }
  let greedy = cut(limits)
  // Runs of like length leave no row alone at the end.
  let share = head + heights.sum() / greedy.len() + calc.max(..heights) * 0.99
  let even = cut(limits.map(limit => calc.min(limit, share)))
  if even.len() == greedy.len() { even } else { greedy }
}

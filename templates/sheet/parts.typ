// The pieces that all kinds of sheet share. Shape says what to write: round corners a throw,
// square corners or a line points, a red box the total, a circle something to cross off.

// This passes names on to templates that were exported from release 1, which expect them here.
#import "../head.typ": *

// These are the names that this file itself uses.
#import "../icons.typ": icon, marks, pen
#import "../lengths.typ": die-rounding
#import "../theme.typ": blue, grey, handwriting, large, layer, pale, red, sans, sized, strokes
#import "lengths.typ": circle-gap, legend-icon-side, tolerance

// The factor by which large print enlarges all that is written in by hand.
#let hand = if large { 1.25 } else { 1 }

// The smallest cells that a hand can write in: the height of a row and of a total, and the diameter
// of a circle. `gap` parts two columns.
#let cell = (height: 9mm * hand, total: 10.5mm * hand, circle: 9.6mm * hand, gap: 2.4mm)

// Returns the width of the smallest cell for a number of so many digits.
#let cell-width(digits) = (6mm + 3mm * digits) * hand

// Returns `length`, kept between `least` and `most`. Typst's `calc.clamp` takes no lengths.
#let within(length, least, most) = calc.max(least, calc.min(length, most))

// Labels a cell so that tests can find and measure it. Outside tests it has no label, so that it is
// laid out only once.
#let known-as(name, body) = if "labels" in sys.inputs [#body#label(name)] else { body }

// Aligns `body` in a box at (x, y), without taking up room.
#let inside(x, y, width, height, alignment, body) = layer(
  x,
  y,
  block(width: width, height: height, align(alignment, body)),
)

// Draws a horizontal line from (x, y), without taking up room.
#let line-at(x, y, width, stroke) = layer(x, y, line(length: width, stroke: stroke))

// Sets what a player has written in a cell, if anything.
#let entry(words) = if words != none { align(center + horizon, handwriting(15pt, words)) }

// Draws the box for one throw, with what is `written` in it.
#let throw-box(written) = known-as("throw", block(
  width: cell.height,
  height: cell.height,
  radius: die-rounding * cell.height,
  stroke: strokes.thin,
  entry(written),
))

// This pawn marks a line that waits for a name.
#let nameless = icon("pawn", size: 3.4mm, paint: pale)

// The distance of the crown from the corner of a total's box.
#let crown-inset = 0.9mm

// Draws the box for a total, with a crown to colour in. `result` is `none` on a blank sheet.
#let total-box(width, height, result) = {
  let has-won = result != none and result.won
  let crown = icon("crown", size: 3.6mm, paint: if has-won { blue } else { pale })

  known-as("total", block(width: width, height: height, stroke: strokes.total, {
    layer(crown-inset, crown-inset, crown)
    if result != none {
      place(right + bottom, dx: -1.6mm, dy: -2mm, handwriting(17pt, result.total))
    }
  }))
}

// Draws a pencil's stroke through a square of side `size`.
#let struck(size) = place(
  top + left,
  line(start: (0pt, size), end: (size, 0pt), stroke: pen(blue, 1.4pt)),
)

// Draws a circle to cross off, with `face` in it.
#let cross-off(face, is-struck, stroke: strokes.thin) = known-as("circle", block(
  width: cell.circle,
  height: cell.circle,
  radius: cell.circle / 2,
  stroke: stroke,
  align(center + horizon, face) + if is-struck { struck(cell.circle) },
))

// The distance from one circle of a tally to the next.
#let circle-pitch = cell.circle + circle-gap

// Returns how many of a tally's `limit` circles stand in a line, so that the lines are alike.
#let circles-across(limit, width) = {
  let most = calc.max(1, int((width + (circle-gap + tolerance)) / circle-pitch))
  let lines = calc.ceil(limit / most)
  calc.ceil(limit / lines)
}

// Returns the height of a tally of circles up to `limit`, or of strokes if there is no limit.
#let tally-height(limit, width) = if limit == none {
  13mm * hand
} else {
  calc.ceil(limit / circles-across(limit, width)) * circle-pitch + circle-gap
}

// Draws the numbered circles of a tally, of which the first `count` are crossed off.
#let tally-circles(limit, width, height, count) = {
  let across = circles-across(limit, width)
  let start = (height - tally-height(limit, width)) / 2 + circle-gap

  for at in range(limit) {
    let is-last = at + 1 == limit
    let style = if is-last { (weight: "bold", fill: red) } else { (fill: grey) }
    let stroke = if is-last { strokes.total } else { strokes.thin }
    let field = cross-off(sans(9pt, str(at + 1), ..style), at < count, stroke: stroke)
    layer(calc.rem(at, across) * circle-pitch, start + calc.quo(at, across) * circle-pitch, field)
  }
}

// The distance from one bundle of five strokes to the next, and from one single stroke to the next.
#let bundle-pitch = 8mm
#let stroke-pitch = 1.4mm

// Draws `count` pencil strokes, in bundles of five.
#let tally-strokes(count) = {
  let bundles = calc.quo(count, 5)
  for at in range(bundles) {
    place(horizon, dx: at * bundle-pitch, icon("tally", size: 7mm, paint: blue))
  }
  for at in range(calc.rem(count, 5)) {
    let x = bundles * bundle-pitch + (at + 1) * stroke-pitch
    place(horizon, dx: x, line(angle: 90deg, length: 4.6mm, stroke: pen(blue, 1.1pt)))
  }
}

// Makes room for strokes, or draws circles up to a `limit`, with `count` of them already made. A
// count that strokes cannot show in `width` is written as a number.
#let tally-space(limit, width, height, count) = block(width: width, height: height, {
  if limit != none {
    tally-circles(limit, width, height, count)
  } else if count in range(1, 5 * int(width / bundle-pitch) + 1) {
    tally-strokes(count)
  } else if count != 0 {
    entry(str(count))
  }
})

// Sets the flag and number of one of the games on a page.
#let game-flag(number, size: 11pt) = marks(
  ((icon: "flag"), (text: str(number))),
  size,
  weight: "bold",
  paint: red,
  icon-size: sized(size) * 0.95,
)

// Draws a pictogram as it stands in the legend.
#let legend-icon(name) = icon(name, size: legend-icon-side, baseline: 0.55mm)

// Sets the same words in each language, the first in bold.
#let in-all-bold(size, words) = sans(size, {
  text(weight: "bold", words.first())
  for word in words.dedup().slice(1) { "\u{a0}· " + word }
})

// Fills one run after another with items of these `heights`. `limits` has the height of a run on
// each page, and its last holds for all further pages.
#let filled-runs(heights, head, limits, beside) = {
  let found = ((),)
  let used = head
  for (at, height) in heights.enumerate() {
    let page = calc.quo(found.len() - 1, beside)
    let limit = limits.at(calc.min(page, limits.len() - 1))
    if used + height > limit and found.last() != () {
      found.push(())
      used = head
    }
    found.last().push(at)
    used += height
  }
  found
}

// Cuts items of these `heights` into runs, each under a head of height `head` and no higher than
// its page allows. `beside` runs share a page. A run is a range of the items' positions.
#let runs(heights, head, room, beside: 1) = {
  // A head that leaves room for hardly a row gets the first page to itself.
  let skips-first = room.first < head + 3 * heights.first()
  let limits = if skips-first { (room.later,) } else { (room.first, room.later) }
  let greedy = filled-runs(heights, head, limits, beside)
  if greedy.len() == 1 { return greedy }

  // Runs of like length leave no row alone at the end. If the first page holds less than its share,
  // the others get more.
  let share = head + heights.sum() / greedy.len() + calc.max(..heights) * 0.99
  while share < calc.max(..limits) {
    let even = filled-runs(heights, head, limits.map(limit => calc.min(limit, share)), beside)
    if even.len() == greedy.len() { return even }
    share += cell.height
  }
  greedy
}

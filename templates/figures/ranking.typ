// The figure `ranking`: every throw from the lowest to the highest, with calls and the truth.
#import "../icons.typ": icon, marks
#import "../theme.typ": red, strokes
#import "overlay.typ": overlay
#import "parts.typ": (
  abreast, arrow, bubble, figure-die, order-letter, player, strip-die-side, u, working-size,
  flowed,
)
#import "signs.typ": comparing, level
#import "turns.typ": item-cells

// The least and the greatest distance between two ranks, and the share of it that a gap adds.
#let pitch-range = (least: 5.4 * u, most: 24 * u)
#let gap-share = 0.45

// The heights of a line of calls, of one of truths, of the labels, and of the wedge's thick end.
#let call-height = 10 * u
#let truth-height = 7 * u
#let label-height = 5 * u
#let wedge-height = 3 * u

// A rank with more dice than these has them in two columns.
#let most-dice-in-a-column = 3

// Returns where each of the `ranks` stands, in pitches from the left.
#let offsets(ranks) = {
  let offset = -0.5
  for (nth, rank) in ranks.enumerate() {
    offset += if rank.follows_gap and nth > 0 { 1 + gap-share } else { 1 }
    (offset,)
  }
}

// Draws the dice of a rank over its label. `state` is for the dice, and `look` for the label.
#let rank-column(rank, side, state, look) = {
  let dice = rank.faces.map(face => figure-die(calc.abs(face), state: state, side: side))
  let columns = if dice.len() > most-dice-in-a-column { 2 } else { 1 }
  let label = box(height: label-height, align(horizon, marks(rank.label, 9pt, ..look)))
  grid(align: center, grid(columns: columns, gutter: 0.5 * u, ..dice), label)
}

// Finds a place for each of the `pins`, which have an `x`, a `marker` and a `name`. The name stands
// beside the marker, in the first lane that has room for both within `width`.
#let seated(pins, width) = {
  let taken = ()
  for pin in pins.sorted(key: pin => pin.x) {
    let half = measure(pin.marker).width / 2
    let length = measure(pin.name).width + 1.5 * u
    let on-left = (from: pin.x - half - length, to: pin.x + half, name-x: pin.x - half - length)
    let on-right = (from: pin.x - half, to: pin.x + half + length, name-x: pin.x + half + 1.5 * u)

    let is-last = pins.all(other => other.x <= pin.x)
    let sides = if is-last { (on-right, on-left) } else { (on-left, on-right) }
    let inside = sides.filter(side => side.name-x >= 0pt and side.name-x + length <= width)
    if inside == () { inside = (on-right,) }

    let places = range(2 * pins.len()).map(lane => inside.map(side => (..side, lane: lane))).join()
    let is-free(spot) = taken.all(other => {
      if other.lane > spot.lane { return other.x < spot.from or spot.to < other.x }
      other.lane < spot.lane or other.to + u < spot.from or spot.to + u < other.from
    })
    // A name leaves the inner lanes to the pins on its right, whose stems would cross it.
    let passed = pins.filter(other => pin.x < other.x and other.x <= on-right.to)
    let is-clear(spot) = spot.to == on-left.to or spot.lane >= passed.len()
    let free = places.filter(is-free)
    taken.push(pin + (free.filter(is-clear) + free).first())
  }
  taken
}

// Draws `placed` pins in lanes of `height`, which go outwards from the `edge` that faces the ranks.
#let pin-lanes(placed, width, height, edge) = {
  if placed == () { return }
  let outwards = if edge == top { height } else { -height }

  block(width: width, height: (calc.max(..placed.map(pin => pin.lane)) + 1) * height, {
    for pin in placed {
      let stem = line(angle: 90deg, length: pin.lane * height, stroke: strokes.thin)
      if pin.lane > 0 { place(edge + left, dx: pin.x, stem) }
    }
    for pin in placed {
      let lay(x, body) = place(edge + left, dx: x, dy: pin.lane * outwards, body)
      lay(pin.x - measure(pin.marker).width / 2, pin.marker)
      lay(pin.name-x, box(height: measure(pin.marker).height, align(horizon, pin.name)))
    }
  })
}

// Draws what marks the `nth` pin: a bubble for a call, a lifted cup, or else a dot.
#let marker(figure, nth) = {
  let pin = figure.pins.at(nth)
  if pin.is_call {
    let is-latest = figure.pins.slice(nth + 1).all(later => not later.is_call)
    let paint = if is-latest { red } else { black }
    let label = figure.ranks.at(pin.rank).label
    bubble(marks(label, 12pt, weight: "bold", paint: paint), paint: paint)
  } else if pin.was_secret {
    rotate(160deg, icon("cup", size: 6.5 * u))
  } else {
    icon("pawn", size: 5 * u)
  }
}

// Draws the stretch of the wedge under a row, from the share `low` of its height to `high`.
#let wedge(length, low, high) = polygon(
  fill: luma(82%),
  stroke: strokes.thin,
  (0pt, (1 - low) * wedge-height),
  (length, (1 - high) * wedge-height),
  (length, wedge-height),
  (0pt, wedge-height),
)

// Draws the ranks at these `indexes` in a row, with their pins and their stretch of the wedge.
// A `tail` goes beside the truths if there is room, and else under them.
#let rank-row(figure, indexes, pitch, side, width, tail) = {
  let xs = offsets(indexes.map(index => figure.ranks.at(index))).map(offset => offset * pitch)
  let pins = for (nth, pin) in figure.pins.enumerate() {
    if pin.rank not in indexes { continue }
    let sign = if pin.is_call or pin.was_secret { "pawn" }
    let shown = marks(pin.at("shows", default: ()), 11pt, die-size: strip-die-side)
    let name = abreast(gap: 1.5 * u, order-letter(nth), player(pin.names, sign: sign), shown)
    ((..pin, x: xs.at(pin.rank - indexes.first()), marker: marker(figure, nth), name: name),)
  }
  if pins == none { pins = () }
  let calls = seated(pins.filter(pin => pin.is_call), width)
  let truths = seated(pins.filter(pin => not pin.is_call), width)

  let columns = indexes.map(index => {
    let is-true = truths.any(pin => pin.rank == index)
    let is-pinned = pins.any(pin => pin.rank == index)
    let weight = if is-pinned { "bold" } else { "regular" }
    let look = (weight: weight, paint: if is-true { red } else { black })
    rank-column(figure.ranks.at(index), side, if is-true { "counts" } else { "plain" }, look)
  })
  let count = figure.ranks.len()
  let height = calc.max(..columns.map(column => measure(column).height))
  let has-top = indexes.last() == count - 1
  let has-room-above = calls != () or not has-top

  let strip = block(width: width, height: height + wedge-height + 2 * u, {
    for (x, column) in xs.zip(columns) {
      let standing = box(width: pitch, height: height, align(center + bottom, column))
      place(top + left, dx: x - pitch / 2, standing)
    }
    let slope = wedge(xs.last() + pitch / 2, indexes.first() / count, (indexes.last() + 1) / count)
    place(top + left, dy: height, slope)
    for pin in truths {
      let up = rotate(-90deg, reflow: true, arrow(length: wedge-height + 2 * u, paint: red))
      place(bottom + left, dx: pin.x - u, overlay(up))
    }
    // The crown of a winner is the only one in its figure.
    let has-winner = figure.outcome.any(item => item.part.at("result", default: none) == "wins")
    if has-top and not has-winner and calls.all(pin => pin.rank < count - 1) {
      place(top + left, dx: xs.last() - 2.2 * u, dy: -5 * u, icon("crown", size: 4.4 * u))
    }
  })
  let above = if has-room-above { pin-lanes(calls, width, call-height, bottom) } else { v(4.5 * u) }
  let below = pin-lanes(truths, width, truth-height, top)
  let tail-x = calc.max(0pt, ..truths.map(pin => pin.to)) + 10 * u
  let parts = if tail != none and truths != () and tail-x + measure(tail).width <= width {
    (above, strip, block(place(top + left, dx: tail-x, dy: -0.6 * u, tail) + below))
  } else {
    (above, strip, below, tail)
  }
  block(breakable: false, stack(spacing: 0.5 * u, ..parts.filter(part => part != none)))
}

// Sets the last truth against the last call, if the figure has both.
#let comparison(figure) = {
  let call = figure.pins.rev().find(pin => pin.is_call)
  let truth = figure.pins.rev().find(pin => not pin.is_call)
  if call == none or truth == none { return }

  let sign = comparing(truth.rank, call.rank)
  let label(pin) = marks(figure.ranks.at(pin.rank).label, working-size, weight: "bold")
  abreast(label(truth), marks(((text: sign),), working-size), label(call))
}

// Draws what comes of the calls and truths.
#let conclusion(figure, width) = {
  let compared = comparison(figure)
  let cells = if figure.outcome == () { () } else { item-cells(figure.outcome, (:), width) }
  if compared == none and cells == () { return }

  let leads-on = if compared != none and cells != () { arrow(length: 4.5 * u) }
  let head = level(abreast(gap: 2 * u, order-letter(figure.pins.len()), compared, leads-on))
  flowed((head, ..cells), width, gap: 2.5 * u, row-gap: u)
}

// Draws the figure. Its ranks go on in further rows where they would stand too close.
#let ranking-figure(figure, width) = context {
  let most-dice = calc.max(..figure.ranks.map(rank => rank.faces.len()))
  let dice-across = if most-dice > most-dice-in-a-column { 2 } else { 1 }
  let label-width = calc.max(..figure.ranks.map(rank => measure(marks(rank.label, 9pt)).width))
  let least-pitch = calc.max(dice-across * pitch-range.least, label-width + u)

  let extent(indexes) = offsets(indexes.map(index => figure.ranks.at(index))).last() + 0.5
  let all = range(figure.ranks.len())
  let row-count = calc.ceil(extent(all) * least-pitch / width)
  let rows = all.chunks(calc.ceil(all.len() / row-count))
  let pitch = calc.min(pitch-range.most, width / calc.max(..rows.map(extent)))
  let side = calc.min(strip-die-side, (pitch - 0.8 * u) / dice-across)

  let parts = rows.map(indexes => {
    let tail = if indexes == rows.last() { conclusion(figure, width) }
    rank-row(figure, indexes, pitch, side, width, tail)
  })
  block(width: width, align(left, stack(spacing: 1.5 * u, ..parts)))
}

// Draws an example on a board: a diagram for each action, under a head that says who does what.
#import "../theme.typ": grey, large, layer, sans, sized
#import "parts.typ": abreast, figure-die, name-size, order-letter, strip-die-side, u, verdict, wrapped

// No more diagrams than this share a row, and none grows wider than this to fill it.
#let most-across = 3
#let most-width = if large { 100mm } else { 58mm }

// No diagram is higher than this, so that it fits on any page with its head.
#let most-height = 130mm

// The least gap between diagrams, the widest, and that between their rows.
#let least-gap = 4 * u
#let widest-gap = 8 * u
#let row-gap = 3 * u

// The size of the coordinates, and the room that they take beside and under a diagram.
#let coordinate-size = 8pt
#let coordinate-room = if large { 6.4mm } else { 3mm }

// The least distance between two coordinates, as a multiple of their size.
#let coordinate-pitch = 0.85

// The side of the piece in a head, the least height of a head, and the gap under it.
#let piece-side = 4.4 * u
#let head-height = strip-die-side
#let under-head = 0.8 * u

// A head shows at most this many dice, and "…" for the rest.
#let most-dice = 6

// Shows one of the pictures that Rust has drawn, `width` wide.
#let picture(drawn, width) = image(
  bytes(drawn.svg),
  format: "svg",
  width: width,
  height: width * drawn.aspect,
  alt: "",
)

// Returns the coordinates that have room along an edge of `length`: all, or those of the action.
#let legible(coordinates, length) = {
  let least = coordinate-pitch * sized(coordinate-size)
  let are-apart(a, b) = calc.abs(a.at - b.at) * length >= least
  if coordinates.windows(2).all(pair => are-apart(..pair)) { return coordinates }

  let kept = ()
  for coordinate in coordinates.filter(each => each.is_used) {
    if kept == () or are-apart(kept.last(), coordinate) { kept.push(coordinate) }
  }
  kept
}

// Returns the room that a step's coordinates take, if it has any.
#let margin-of(step) = if step.rows == () { 0mm } else { coordinate-room }

// Draws the board of a step with its coordinates, `width` wide in all.
#let diagram(step, drawn, width) = {
  let margin = margin-of(step)
  let inner = calc.min(width - margin, most-height / drawn.aspect)
  let height = inner * drawn.aspect
  let label(x, y, coordinate) = layer(x - margin, y - margin / 2, block(
    width: 2 * margin,
    height: margin,
    align(center + horizon, sans(coordinate-size, coordinate.label, fill: grey)),
  ))

  block(width: width, height: height + margin, breakable: false, {
    for row in legible(step.rows, height) { label(0.4 * margin, row.at * height, row) }
    for column in legible(step.columns, inner) {
      label(margin + column.at * inner, height + 0.6 * margin, column)
    }
    layer(margin, 0mm, picture(drawn, inner))
  })
}

// Sets who acts on the left, and the move on the right or, where that has no room, under it.
#let head(step, letter, pictures, width) = context {
  let who = abreast(
    gap: 1.2 * u,
    letter,
    if step.piece != none { picture(pictures.at(step.piece), piece-side) },
    sans(name-size, step.name, weight: "bold"),
    verdict(step.result, side: piece-side),
  )
  let shown = step.dice.slice(0, calc.min(step.dice.len(), most-dice))
  let parts = (who, ..shown.map(face => figure-die(face, side: strip-die-side)))
  if shown.len() < step.dice.len() { parts.push(sans(name-size, "…")) }

  let notation = sans(name-size, step.notation)
  let left = abreast(gap: 1.2 * u, ..parts)
  if measure(left).width + measure(notation).width + 2 * u <= width {
    grid(columns: (1fr, auto), rows: head-height, align: horizon, left, notation)
  } else {
    wrapped((..parts, notation), width, gap: 1.2 * u, row-gap: u, alignment: horizon)
  }
}

// Returns the width that the diagrams of a figure need to stay legible, up to `width`.
#let needed-width(figure, width) = {
  let least(step) = margin-of(step) + calc.max(
    step.least_width * if large { 1.4mm } else { 1mm },
    if large { figure.diagrams.at(step.diagram).large_width * 1mm } else { 0mm },
  )
  calc.min(width, calc.max(..figure.steps.map(least)))
}

// Draws the steps at the `positions` abreast, each `side` wide and under its head.
#let step-row(figure, positions, side, gap) = {
  let pictures = figure.diagrams
  let steps = figure.steps
  let letter(nth) = if steps.len() > 1 { order-letter(nth) }
  block(breakable: false, grid(
    columns: (side,) * positions.len(),
    column-gutter: gap,
    row-gutter: under-head,
    align: (_, y) => left + if y == 0 { bottom } else { top },
    ..positions.map(nth => head(steps.at(nth), letter(nth), pictures, side)),
    ..positions.map(nth => diagram(steps.at(nth), pictures.at(steps.at(nth).diagram), side)),
  ))
}

// Returns each step as a picture of its own, which is at most `width` wide.
#let step-figures(figure, width) = range(figure.steps.len()).map(nth => {
  let side = calc.max(needed-width(figure, width), calc.min(most-width, width))
  step-row(figure, (nth,), side, 0mm)
})

// Draws the figure into `width`, with as many diagrams to a row as keep their size.
#let board-figure(figure, width) = {
  if figure.steps == () { return }
  let needed = needed-width(figure, width)
  let across = calc.clamp(int((width + least-gap) / (needed + least-gap) + 1e-6), 1, most-across)
  let side = calc.min(calc.max(needed, most-width), (width + least-gap) / across - least-gap)
  let gap = calc.min(widest-gap, (width - across * side) / calc.max(1, across - 1))

  let rows = range(figure.steps.len()).chunks(across)
  stack(spacing: row-gap, ..rows.map(positions => step-row(figure, positions, side, gap)))
}

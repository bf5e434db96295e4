// The fields that a player crosses off on a slip, as circles or as a figure.
//
// Both kinds give the `height` of one row of games, the number of games `across` it, and
// `draw(games, side)`, which draws so many rows and writes in what a side has played.

// This passes names on to templates that were exported from release 1, which expect them here.
#import "figure.typ": *

// These are the names that this file itself uses.
#import "../icons.typ": marks
#import "../theme.typ": cap-height, layer, red, roomy, strokes, title-weight
#import "figure.typ": field-face, figure-of
#import "parts.typ": (
  cell, circles-across, cross-off, game-flag, hand, inside, line-at, tally-space, within,
)

// The gap between lines of circles, between tallies, and round figures.
#let field-gap = 2.3mm

// The distance from one line of circles to the next.
#let line-pitch = cell.circle + field-gap

// However few circles a line has, they are no further apart than this.
#let most-circle-pitch = 19mm

// The width that a game's flag takes at the left of its circles.
#let flag-width = roomy(8.6mm)

// The room for what stands in the middle of the circles, and how much of it is left free each side.
#let centre-room = (width: roomy(21mm), height: roomy(11.9mm))
#let centre-inset = 1mm

// The least size of a tally beside the circles, and the room each side of its key.
#let tally-room = (width: 24mm, height: 14mm)
#let tally-key-inset = 1.5mm

// Sets what stands in the middle of the fields: a number that is not crossed off, and what it does.
#let centre-of(centre, width, height) = {
  let aid = ()
  if centre.aid != () {
    aid.push(marks(centre.aid, 11pt, weight: "bold", paint: red, icon-size: 6mm))
  }

  let key(size) = marks(centre.key, size, weight: title-weight, paint: red)
  let key-height = height - aid.len() * 11mm - 4mm
  let size = within(key-height / cap-height, 18pt, 68pt)
  size *= calc.min(1, width / measure(key(size)).width)

  let gap = if height > 20mm { 4.4mm } else { 2mm }
  align(center, stack(spacing: gap, key(size), ..aid))
}

// Returns the fields that `side` has struck in a game. Only the first game has been played.
#let struck-in(struck, game, side) = if game == 0 and side != none { struck.at(side) } else { () }

// Plans one game's circles. The fields at each side of a centre are a wing, and wrap on their own.
// The plan's `lines` hold (column, field) pairs, and `half` is the number of columns in a wing.
#let circle-plan(body, width) = {
  let has-centre = body.centre != none
  let middle = if has-centre { centre-room.width } else { 0pt }
  let tally = 0pt
  if body.tallies != () { tally = calc.max(tally-room.width, width / 5) + cell.gap }
  let room = width - flag-width - middle - tally

  let per-group = if body.per_line == none { body.fields.len() } else { body.per_line }
  let wings = if has-centre { 2 } else { 1 }
  let per-wing = calc.ceil(per-group / wings)
  let half = circles-across(per-wing, room / wings)
  let lines = for group in body.fields.chunks(per-group) {
    let wing-lines = group.chunks(per-wing).map(fields => fields.chunks(half))
    let right-lines = wing-lines.at(1, default: ())
    for (row, fields) in wing-lines.first().enumerate() {
      (fields.enumerate() + right-lines.at(row, default: ()).enumerate(start: half),)
    }
  }

  let height = calc.max(
    lines.len() * line-pitch,
    body.tallies.len() * tally-room.height * hand,
    if has-centre { centre-room.height } else { 0pt },
  )
  (
    lines: lines,
    half: half,
    pitch: calc.min(room / wings / half, most-circle-pitch),
    middle: middle,
    tally-width: tally - cell.gap,
    height: height,
  )
}

// Draws one game's circles from `top` down, with the `marked` ones crossed off.
#let circle-lines(plan, top, marked) = for (row, fields) in plan.lines.enumerate() {
  let y = top + (row + 0.5) * plan.height / plan.lines.len() - cell.circle / 2
  for (at, field) in fields {
    let past-centre = if at >= plan.half { plan.middle } else { 0pt }
    let x = flag-width + (at + 0.5) * plan.pitch - cell.circle / 2 + past-centre
    let face = field-face((key: field.key, aid: (), label: ()), cell.circle, cell.circle)
    layer(x, y, cross-off(face, field.field in marked))
  }
}

// Draws a box for strokes after their `key`, with `count` of them made.
#let tally-box(key, width, height, count) = {
  let key = marks(key, 15pt, weight: "bold", paint: red)
  let indent = measure(key).width + 2 * tally-key-inset
  block(width: width, height: height, stroke: strokes.field, {
    inside(tally-key-inset, 0pt, indent, height, horizon, key)
    layer(indent, 0pt, tally-space(none, width - indent, height, count))
  })
}

// Draws one game's tallies at the right of `width`, with the strokes of `side` unless it is `none`.
#let tally-boxes(tallies, plan, width, top, side) = for (at, row) in tallies.enumerate() {
  let height = plan.height / tallies.len() - field-gap
  let written = if side != none { row.entries.at(side) }
  let count = if written == none { 0 } else { written.count }
  let y = top + at * (height + field-gap) + field-gap / 2
  layer(width - plan.tally-width, y, tally-box(row.key, plan.tally-width, height, count))
}

// Draws the circles and tallies of several games, one under the other, round their shared centre.
#let circle-games(body, plan, width, games, side) = {
  let (height, middle) = plan
  let centre-start = flag-width + plan.half * plan.pitch

  for game in range(games) {
    let top = game * height
    inside(0pt, top, flag-width, line-pitch, horizon, game-flag(game + 1, size: 9pt))
    circle-lines(plan, top, struck-in(body.struck, game, side))
    tally-boxes(body.tallies, plan, width, top, if game == 0 { side })

    if game + 1 == games {
      line-at(0pt, top + height, width, strokes.field)
    } else if body.centre == none {
      line-at(0pt, top + height, width, strokes.thin)
    } else {
      line-at(0pt, top + height, centre-start, strokes.thin)
      line-at(centre-start + middle, top + height, width - centre-start - middle, strokes.thin)
    }
  }

  if body.centre != none {
    let size = (middle - 2 * centre-inset, games * height)
    let centre = centre-of(body.centre, ..size)
    inside(centre-start + centre-inset, 0pt, ..size, center + horizon, centre)
  }
}

// Returns fields that are lines of circles, with any tallies at their right.
#let circles(body, width) = {
  let plan = circle-plan(body, width)
  let draw(games, side) = circle-games(body, plan, width, games, side)
  (height: plan.height, across: 1, draw: draw)
}

// Returns fields that are a figure at its true size, for as many games side by side as fit.
#let figures(body, width) = {
  let scale = calc.min(if body.is_mat { 1 } else { hand }, width / (body.figure.width * 1mm))
  let pitch = body.figure.width * scale * 1mm + field-gap
  let height = body.figure.height * scale * 1mm + 2 * field-gap
  let across = if body.is_mat { 1 } else { calc.max(1, int((width + cell.gap) / pitch)) }

  let draw(games, side) = {
    for game in range(games * across) {
      let x = calc.rem(game, across) * width / across
      let y = calc.quo(game, across) * height
      let drawn = figure-of(body.figure, scale, marked: struck-in(body.struck, game, side))
      inside(x, y, width / across, height, center + horizon, drawn)
      if not body.is_mat { layer(x, y + field-gap, game-flag(game + 1, size: 9pt)) }
    }
    line-at(0pt, games * height, width, strokes.field)
  }
  (height: height, across: across, draw: draw)
}

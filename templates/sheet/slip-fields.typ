// The fields that a player crosses off on a slip, as circles or as a figure.
//
// Both kinds give the `height` of one row of games, the number of games `across` it, and
// `draw(games, side)`, which draws so many rows and writes in what a side has played. Their `body`
// may also say how many `earlier-games` the player's earlier slips have, the number of the
// `last-game`, the `most-height` of a row, and how much `closer` than usual lines of circles stand.

// This passes names on to templates that were exported from release 1, which expect them here.
#import "figure.typ": *

// These are the names that this file itself uses.
#import "../theme.typ": area, layer, roomy, strokes
#import "figure.typ": field-face, figure-of
#import "lengths.typ": field-gap
#import "misfit.typ": misfit
#import "parts.typ": cell, circles-across, cross-off, game-flag, hand, inside, line-at
#import "slip-centre.typ": centre-inset, centre-of, centre-size
#import "slip-tallies.typ": tally-boxes, tally-plan

// The distance from one line of circles to the next.
#let line-pitch = cell.circle + field-gap

// However few circles a line has, they are no further apart than this.
#let most-circle-pitch = 19mm

// The width that a game's flag takes at the left of its circles.
#let flag-width = roomy(8.6mm)

// The height of a game's flag over its tallies, where those stand beside a figure.
#let tally-flag-height = roomy(5.6mm)

// Tallies with long words leave at least this share of the width to the figures.
#let least-figure-share = 0.6

// Sets the flag of the game at position `at` on a slip.
#let slip-flag(body, at) = game-flag(body.at("earlier-games", default: 0) + at + 1, size: 9pt)

// Draws a `centre`, if there is one, in the room that starts at `x`.
#let centre-at(centre, x, width, height) = if centre != none {
  let size = (width - 2 * centre-inset, height)
  inside(x + centre-inset, 0pt, ..size, center + horizon, centre-of(centre, ..size))
}

// Returns the fields that `side` has struck in a game. Only the first game has been played.
#let struck-in(struck, game, side) = if game == 0 and side != none { struck.at(side) } else { () }

// Plans one game's circles. The fields at each side of a centre are a wing, and wrap on their own.
// The plan's `lines` hold (column, field) pairs, and `half` is the number of columns in a wing.
#let circle-plan(body, width) = {
  let has-centre = body.centre != none
  let centre = centre-size(body.centre)
  let tallies = tally-plan(body.tallies, width, flag-width)
  let room = width - flag-width - centre.width - tallies.beside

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

  let closer = body.at("closer", default: 0pt)
  let circles-height = calc.max(lines.len() * (line-pitch - closer), centre.height - closer)
  if not tallies.under { circles-height = calc.max(circles-height, tallies.height) }
  (
    lines: lines,
    half: half,
    pitch: calc.min(room / wings / half, most-circle-pitch),
    middle: centre.width,
    tallies: tallies,
    circles-height: circles-height,
    height: circles-height + if tallies.under { tallies.height } else { 0pt },
  )
}

// Draws one game's circles from `top` down, with the `marked` ones crossed off.
#let circle-lines(plan, top, marked) = for (row, fields) in plan.lines.enumerate() {
  let y = top + (row + 0.5) * plan.circles-height / plan.lines.len() - cell.circle / 2
  for (at, field) in fields {
    let past-centre = if at >= plan.half { plan.middle } else { 0pt }
    let x = flag-width + (at + 0.5) * plan.pitch - cell.circle / 2 + past-centre
    let face = field-face((key: field.key, aid: (), label: ()), cell.circle, cell.circle)
    layer(x, y, cross-off(face, field.field in marked))
  }
}

// Draws one game's tallies, beside its circles or under them, with the strokes of `side`.
#let game-tallies(body, plan, width, top, side) = {
  let start = if plan.tallies.under { plan.circles-height } else { 0pt }
  let boxes = tally-boxes(body.tallies, plan.tallies, plan.height - start, side)
  layer(width - plan.tallies.width, top + start, boxes)
}

// Draws the circles and tallies of several games, one under the other. They share their centre,
// unless tallies stand between them.
#let circle-games(body, plan, width, games, side) = {
  let (height, middle) = plan
  let centre-start = flag-width + plan.half * plan.pitch
  let shares-centre = body.centre != none and not plan.tallies.under

  for game in range(games) {
    let top = game * height
    inside(0pt, top, flag-width, line-pitch, horizon, slip-flag(body, game))
    circle-lines(plan, top, struck-in(body.struck, game, side))
    game-tallies(body, plan, width, top, if game == 0 { side })
    if not shares-centre {
      layer(0pt, top, centre-at(body.centre, centre-start, middle, plan.circles-height))
    }

    if game + 1 == games {
      line-at(0pt, top + height, width, strokes.field)
    } else if shares-centre {
      line-at(0pt, top + height, centre-start, strokes.thin)
      line-at(centre-start + middle, top + height, width - centre-start - middle, strokes.thin)
    } else {
      line-at(0pt, top + height, width, strokes.thin)
    }
  }
  if shares-centre { centre-at(body.centre, centre-start, middle, games * height) }
}

// Returns fields that are lines of circles, with any tallies at their right.
#let circles(body, width) = {
  let plan = circle-plan(body, width)
  let draw(games, side) = circle-games(body, plan, width, games, side)
  (height: plan.height, across: 1, draw: draw)
}

// Returns the scale of a slip's figure in `width`: its true size, or more in large print, or as
// much as there is room for. It leaves `over` free above the figure.
#let figure-scale(body, width, over) = {
  let height = body.at("most-height", default: area.height) - 2 * field-gap - over
  let wanted = if body.is_mat { 1 } else { hand }
  calc.min(wanted, width / (body.figure.width * 1mm), height / (body.figure.height * 1mm))
}

// Returns the top left corner of the box round a part of a figure, in the figure's millimetres.
#let corner-of(part) = {
  if "path" not in part { return part.at.zip(part.size).map(((at, size)) => at - size / 2) }

  let numbers = part.path.split(" ").filter(word => word.contains(regex("[0-9]")))
  let points = numbers.map(float).chunks(2, exact: true)
  range(2).map(axis => calc.min(float.inf, ..points.map(point => point.at(axis))))
}

// Says whether a figure at `scale`, centred in `width`, leaves its corner free for a `flag` of
// this size.
#let is-corner-free(figure, scale, width, flag) = {
  let unit = scale * 1mm
  let inset = (width - figure.width * unit) / 2
  figure.parts.map(corner-of).all(((x, y)) => {
    inset + (x - figure.left) * unit >= flag.width or (y - figure.top) * unit >= flag.height
  })
}

// Plans figures in `width`, with `over` free above each: their `scale`, and how many stand `across`.
#let figure-plan(body, width, over) = {
  let scale = figure-scale(body, width, over)
  let pitch = body.figure.width * scale * 1mm + field-gap
  let across = if body.is_mat { 1 } else { calc.max(1, int((width + cell.gap) / pitch)) }
  (scale: scale, across: across, over: over)
}

// Returns the `figure-plan` in which a game's flag has room: beside its figure, or else over it.
#let flagged-plan(body, width) = {
  let plan = figure-plan(body, width, 0pt)
  if body.is_mat { return plan }

  // All slips of a player are alike, so this is the flag of the first game.
  let flag = measure(game-flag(1, size: 9pt))
  let flag-room = (width: flag.width, height: flag.height + field-gap)
  if is-corner-free(body.figure, plan.scale, width / plan.across, flag-room) { return plan }
  figure-plan(body, width, flag-room.height)
}

// Draws the tallies of the `game` at this position under its flag, with the strokes of `side`.
#let flagged-tallies(body, plan, game, side) = {
  layer(0pt, field-gap, slip-flag(body, game))
  layer(0pt, tally-flag-height, tally-boxes(body.tallies, plan, plan.height, if game == 0 { side }))
}

// Returns fields that are a figure, for as many games side by side as fit. Any centre stands at
// their right, and after it the tallies of those games, one under the other.
#let figures(body, whole-width) = {
  let centre = centre-size(body.centre)
  let tallies = tally-plan(body.tallies, whole-width, least-figure-share * whole-width)
  let tally-pitch = if body.tallies == () { 0pt } else { tally-flag-height + tallies.height }
  let for-tallies = if body.tallies == () { 0pt } else { tallies.width + cell.gap }
  let width = whole-width - centre.width - for-tallies
  let (scale, across, over) = flagged-plan(body, width)
  let height = calc.max(over + body.figure.height * scale * 1mm + 2 * field-gap, centre.height)
  if body.tallies != () {
    height = calc.max(height, tally-pitch)
    across = calc.min(across, int(height / tally-pitch))
  }
  let last-game = body.at("last-game", default: calc.inf)
  across = calc.min(across, last-game)
  let games-left = last-game - body.at("earlier-games", default: 0)
  let percent = int(calc.round(100 * scale))

  let draw(games, side) = {
    if percent < 100 { misfit("figure", percent: percent) }
    for game in range(calc.min(games * across, games-left)) {
      let x = calc.rem(game, across) * width / across
      let y = calc.quo(game, across) * height
      let drawn = figure-of(body.figure, scale, marked: struck-in(body.struck, game, side))
      inside(x, y + over, width / across, height - over, center + horizon, drawn)
      if not body.is_mat { layer(x, y + field-gap, slip-flag(body, game)) }
      if body.tallies != () {
        let top = y + calc.rem(game, across) * tally-pitch
        layer(whole-width - tallies.width, top, flagged-tallies(body, tallies, game, side))
      }
    }
    centre-at(body.centre, width, centre.width, games * height)
    line-at(0pt, games * height, whole-width, strokes.field)
  }
  (height: height, across: across, draw: draw)
}

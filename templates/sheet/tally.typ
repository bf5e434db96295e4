// A tally, which has a line for each side, with room for strokes or with circles up to a limit.
#import "../icons.typ": icon
#import "../lengths.typ": wide-area, wide-margin-column
#import "../theme.typ": put, roomy, rule, strokes
#import "lengths.typ": head-lift, nameless-lift, narrow-sheet-margin
#import "names.typ": fitted-sides
#import "parts.typ": (
  cell, cell-width, game-flag, legend-icon, nameless, runs, tally-height, tally-space, total-box,
)
#import "series.typ": has-sum, in-series, named-sum-bands, series-of

// The height of the signs over the columns.
#let tally-head = roomy(6mm)

// The least gap between the box for a total and the line above it.
#let over-total = 2mm

// Returns the `x` and `width` of the columns for the `names`, the tally's `space` and the `total`.
#let tally-columns(limit, width) = {
  let margin = if width > wide-area { roomy(wide-margin-column) } else { narrow-sheet-margin }
  let edge = margin - cell.gap
  let total = if limit == none { cell-width(4) } else { cell.total }
  (
    names: (x: 0pt, width: edge),
    space: (x: edge + cell.gap, width: width - edge - total - 2 * cell.gap),
    total: (x: width - total, width: total),
  )
}

// Draws the signs over the columns of one game.
#let column-signs(columns, limit, game) = {
  let names = if limit == none { ("tally", "sum") } else { ("strike", "crown") }
  let icons = names.map(name => icon(name, size: roomy(4mm), baseline: 0.6mm))
  for (column, sign) in columns.values().zip((game-flag(game + 1), ..icons)) {
    put(column.x, 0pt, column.width, tally-head - head-lift, bottom, sign)
    rule(column.x, tally-head, column.width, strokes.heavy)
  }
}

// Draws one side's line at `y`, with the `count` and the `result` that it has played.
#let side-line(columns, limit, y, height, names, count, result) = {
  let known = names.filter(name => name != none)
  put(0pt, y, columns.names.width, height, horizon, stack(spacing: roomy(2mm), ..known))
  if known == () { place(dy: y + height - nameless-lift, nameless) }

  place(dx: columns.space.x, dy: y, tally-space(limit, columns.space.width, height, count))
  for (x, width) in (columns.names, columns.space) { rule(x, y + height, width, strokes.thin) }

  let box-height = calc.min(height - over-total, 1.3 * cell.total)
  let total = total-box(columns.total.width, box-height, result)
  place(dx: columns.total.x, dy: y + height - box-height, total)
}

// Returns the body of a tally, as `pages.typ` describes it.
#let body(sheet, width) = {
  let limit = sheet.body.limit
  let columns = tally-columns(limit, width)
  let team = calc.max(..sheet.sides.map(array.len))
  let name-lines = if team == 1 { 2 } else { 1 }
  let height = calc.max(
    tally-height(limit, columns.space.width) + 1.2mm,
    cell.total + over-total,
    team * roomy(4.6mm) + 3mm,
  )

  let draw(game, sides, growth) = block(width: width, {
    let names = fitted-sides(sheet.sides, columns.names.width, lines: name-lines, short: game > 0)
    let height = height + growth
    column-signs(columns, limit, game)
    for (at, side) in sides.enumerate() {
      let count = if game == 0 { sheet.body.counts.at(side, default: 0) } else { 0 }
      let result = if game == 0 { sheet.results.at(side, default: none) }
      side-line(columns, limit, tally-head + at * height, height, names.at(side), count, result)
    }
  })
  let bands(room, game) = runs((height,) * sheet.sides.len(), tally-head, room).map(sides => (
    height: tally-head + sides.len() * height,
    rows: sides.len(),
    draw: growth => draw(game, sides, growth),
  ))
  let legend = ((legend-icon("flag"), "game"), (legend-icon("crown"), "win"))
  let tally = (bands: bands, gap: 4mm, repeats: true, legend: legend)
  if series-of(sheet) == none { return tally }

  let sum = if has-sum(sheet) { named-sum-bands(sheet.plays, sheet.sides, width, columns.space.x) }
  in-series(tally, sheet.plays, sum)
}

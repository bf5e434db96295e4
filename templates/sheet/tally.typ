// A tally: a line for each side, with room for strokes or with circles up to a limit.
#import "parts.typ": *
#import "names.typ": fitted-sides

#let body(sheet, width) = {
  let limit = sheet.body.limit
  let edge = if width > 160mm { roomy(42mm) } else { 30mm } - cell.gap
  let total = if limit == none { cell-width(4) } else { cell.total }
  let space = width - edge - total - 2 * cell.gap
  let head = roomy(6mm)
  let team = calc.max(..sheet.sides.map(array.len))
  let height = calc.max(tally-height(limit, space) + 1.2mm, cell.total + 2mm, team * roomy(4.6mm) + 3mm)
  let draw(game, sides, growth) = block(width: width, {
    let names = fitted-sides(sheet.sides, edge, lines: if team == 1 { 2 } else { 1 }, short: game > 0)
    let height = height + growth
    let columns = ((0pt, edge), (edge + cell.gap, space), (width - total, total))
    let sign(name) = icon(name, size: roomy(4mm), baseline: 0.6mm)
    let signs = (game-flag(game + 1), sign(if limit == none { "tally" } else { "strike" }), sign(if limit == none { "sum" } else { "crown" }))
    for ((x, width), sign) in columns.zip(signs) {
      put(x, 0pt, width, head - roomy(1.8mm), bottom, sign)
      rule(x, head, width, strokes.heavy)
    }
    for (at, side) in sides.enumerate() {
      let y = head + at * height
      let result = if game == 0 { sheet.results.at(side, default: none) }
      let count = if game == 0 { sheet.body.counts.at(side, default: 0) } else { 0 }
      put(0pt, y, edge, height, horizon, stack(spacing: roomy(2mm), ..names.at(side).filter(name => name != none)))
      if names.at(side).all(name => name == none) { place(dy: y + height - 4.6mm, nameless) }
      place(dx: edge + cell.gap, dy: y, tally-space(limit, space, height, count))
      for (x, width) in columns.slice(0, 2) { rule(x, y + height, width, strokes.thin) }
      let box-height = calc.min(height - 2mm, 1.3 * cell.total)
      place(dx: width - total, dy: y + height - box-height, total-box(total, box-height, result))
    }
  })
  let bands(room, game) = runs((height,) * sheet.sides.len(), head, room).map(sides => (
    height: head + sides.len() * height,
    rows: sides.len(),
    draw: growth => draw(game, sides, growth),
  ))
  (bands: bands, gap: 4mm, repeats: true, legend: ((legend-icon("flag"), "game"), (legend-icon("crown"), "win")))
}

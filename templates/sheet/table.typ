// A table: a margin column, and a stack of lines for each side.
#import "table-plan.typ": *

// One side's cell in a row, with what is `written` in it.
#let side-cell(row, width, height, written) = block(width: width, height: height, {
  let (throws, text, running) = if written == none { (throws: (), text: none, running: none) } else { written }
  let at(x, body) = place(horizon, dx: x, body)
  let points(width, stroke, words) = [#block(width: width, height: cell.height, stroke: stroke, entry(words))<points>]
  for n in range(row.throws) { at(n * throw-pitch, throw-box(throws.at(n, default: none))) }
  let x = row.throws * throw-pitch
  if row.shape == "digits" {
    let digits = if text == none { () } else { text.clusters().rev() }
    for n in range(row.digits) { at(x + n * throw-pitch, throw-box(digits.at(row.digits - 1 - n, default: none))) }
  } else if row.shape == "running" {
    let sum = calc.max(cell-width(3), (width - x) / 2 - 0.25mm)
    sum = calc.min(sum, width - x - 0.5mm - cell-width(row.digits))
    at(x, points(width - x - sum - 0.5mm, (bottom: strokes.thin), text))
    at(width - sum, points(sum, strokes.field, running))
  } else if is-boxed(row) {
    at(x, points(width - x, strokes.field, text))
  } else {
    at(0pt, if row.shape == "tally" {
      tally-space(row.limit, width, height, if written == none { 0 } else { written.count })
    } else { points(width, none, text) })
    rule(0pt, height, width, strokes.thin)
  }
})

// The names over a side's column. Where each partner has a throw box, a line leads to it.
#let side-head(names, width, height, step) = block(width: width, height: height, {
  for (at, name) in names.enumerate().filter(((_, name)) => name != none) {
    let lift = (names.len() - 1 - at) * name-pitch + roomy(if step > 0pt { 2.8mm } else { 1.8mm })
    place(bottom, dx: at * step, dy: -lift, name)
    if step > 0pt {
      place(bottom, dx: at * step + 1mm, line(angle: 90deg, length: lift - roomy(1.2mm), stroke: strokes.thin))
    }
  }
  if names.all(name => name == none) { place(bottom, dy: -1.2mm, nameless) }
  rule(0pt, height, width, strokes.heavy)
})

// Draws a run of rows for some sides. The position after the last row is the total.
#let draw-panel(sheet, plan, panel, sides, run, growth) = block(width: panel.width, {
  let (body, margin) = plan
  let (edge, column, head) = panel
  let columns = range(panel.across).map(game => sides.enumerate().map(((at, side)) => {
    (x: (panel.left)(game, at), side: side, played: panel.game + game == 0)
  })).flatten()
  let (first, last) = (panel.game * panel.across + 1, (panel.game + 1) * panel.across)
  let flag = if first == last { game-flag(first) } else { game-flag(str(first) + "–" + str(last), size: 9pt) }
  put(0pt, 0pt, edge, head - roomy(1.8mm), bottom, flag)
  let aid-head = roomy(6mm)
  place(dy: head - aid-head, block(width: edge, aids-in(margin, edge, aid-head, margin.aids.heads)))
  rule(0pt, head, edge, strokes.heavy)
  for (x, side) in columns { place(dx: x, side-head(panel.names.at(side), column, head, plan.step)) }
  let y = head
  for at in run {
    let height = panel.heights.at(at) + growth
    let row = body.rows.at(at, default: none)
    if row == none {
      let (sign, word) = if body.total { ("sum", "total") } else { ("crown", "win") }
      place(dy: y, margin-total(edge, height, sign, sheet.words.at(word)))
      for (x, side, played) in columns {
        let result = if played { sheet.results.at(side, default: none) }
        place(dx: x, dy: y, total-box(column, height, result))
      }
    } else if row.shape == "heading" {
      let words = text(fill: red, in-all-bold(9pt, row.label))
      put(0pt, y, panel.width, height - roomy(1.6mm), bottom, block(width: panel.width, words))
      rule(0pt, y + height, edge, strokes.field)
      for (x, ..) in columns { rule(x, y + height, column, strokes.field) }
    } else {
      place(dy: y, margin-row(margin, edge, height, row, at))
      let shape = (shape: row.shape, throws: row.throws, digits: row.digits, limit: row.limit)
      for (x, side, played) in columns {
        let written = if played { row.entries.at(side, default: none) }
        place(dx: x, dy: y, side-cell(shape, column, height, written))
      }
    }
    y += height
  }
})

#let table-body(sheet, width) = {
  let plan = plan(sheet, width)
  let bands(room, game) = {
    let layout = panel(sheet, plan, width, plan.edge, plan.across, game)
    let whole = layout.head + layout.heights.sum()
    let beside = calc.clamp(calc.ceil(whole / calc.max(room.first, 60mm)), 1, plan.beside)
    if beside > 1 {
      layout = panel(sheet, plan, (width + game-gap) / beside - game-gap, plan.margin.wanted, 1, game)
    }
    let all = runs(layout.heights, layout.head, room, beside: beside)
    for sides in plan.blocks {
      all.chunks(beside).map(runs => (
        height: layout.head + calc.max(..runs.map(run => run.map(at => layout.heights.at(at)).sum())),
        rows: calc.max(..runs.map(array.len)),
        draw: growth => for (at, run) in runs.enumerate() {
          place(dx: at * (layout.width + game-gap), draw-panel(sheet, plan, layout, sides, run, growth))
        },
      ))
    }
  }
  let sample(width, ..look) = box(width: roomy(width), height: roomy(2.8mm), baseline: 0.5mm, stroke: 0.5pt, ..look)
  let rows = plan.body.rows
  let legend = (
    (legend-icon("flag"), "game"),
    (legend-icon("crown"), "win"),
    ..if rows.any(row => row.throws > 0) { ((sample(2.8mm, radius: 0.6mm), "throw"), (sample(4mm), "points")) },
    ..if rows.any(row => row.shape == "running") { ((sample(4mm, stroke: strokes.field), "running"),) },
  )
  (bands: bands, gap: 2.6mm, repeats: true, legend: legend)
}

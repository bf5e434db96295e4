// A table: a margin column, and a stack of lines for each side.
#import "table-plan.typ": *

// One side's cell in a row, with what is `written` in it.
#let side-cell(row, width, height, written) = {
  let (throws, text, running) = if written == none { (throws: (), text: none, running: none) } else { written }
  let under = (bottom: strokes.thin)
  let points(width, stroke, words, height: cell.height, digits: row.digits) = {
    known-as("digits-" + str(calc.min(digits, 3)), block(width: width, height: height, stroke: stroke, entry(words)))
  }
  if row.shape == "tally" {
    return block(stroke: under, tally-space(row.limit, width, height, if written == none { 0 } else { written.count }))
  }
  if not is-boxed(row) { return points(width, under, text, height: height) }
  let rest = width - row.throws * throw-pitch
  let boxes = range(row.throws).map(n => throw-box(throws.at(n, default: none))) + if row.shape == "digits" {
    let digits = if text == none { () } else { text.clusters().rev() }
    range(row.digits).rev().map(n => throw-box(digits.at(n, default: none)))
  } else if row.shape == "running" {
    let sum = within(rest / 2 - 0.25mm, cell-width(3), rest - 0.5mm - cell-width(row.digits))
    (points(rest - sum - 0.5mm, under, text), points(sum, strokes.field, running, digits: 3))
  } else { (points(rest, strokes.field, text),) }
  block(width: width, height: height, align(horizon, stack(dir: ltr, spacing: 0.5mm, ..boxes)))
}

// The names over a side's column. Where each partner has a throw box, a line leads to it.
#let side-head(names, width, height, step) = block(width: width, height: height, stroke: (bottom: strokes.heavy), {
  for (at, name) in names.enumerate().filter(((_, name)) => name != none) {
    let lift = (names.len() - 1 - at) * name-pitch + roomy(if step > 0pt { 2.8mm } else { 1.8mm })
    inside(at * step, 0pt, width, height - lift, bottom, name)
    let lead = lift - roomy(1.2mm)
    if step > 0pt { layer(at * step + 1mm, height - lead, line(angle: 90deg, length: lead, stroke: strokes.thin)) }
  }
  if names.all(name => name == none) { layer(0pt, height - 4.6mm, nameless) }
})

// A run of rows is a list of their positions, in which the one after the last row is the total.
// `heights` go with it. A side that is `none` gets an empty column.
#let side-column(rows, run, heights, width, side, result) = stack(..run.zip(heights).map(((at, height)) => {
  let row = rows.at(at, default: none)
  if row == none { return total-box(width, height, result) }
  if row.shape == "heading" { return block(width: width, height: height, stroke: (bottom: strokes.field)) }
  let shape = (shape: row.shape, throws: row.throws, digits: row.digits, limit: row.limit)
  side-cell(shape, width, height, if side != none { row.entries.at(side, default: none) })
}))

// The margin beside a run. A heading may take the whole `span` of the panel.
#let margin-of(plan, run, heights, width, span, words) = stack(..run.zip(heights).map(((at, height)) => {
  let row = plan.body.rows.at(at, default: none)
  if row == none {
    if plan.body.total { margin-total(width, height, "sum", words.total) } else { margin-total(width, height, "crown", words.win) }
  } else if row.shape == "heading" {
    let heading = inside(0pt, 0pt, span, height - roomy(1.6mm), bottom, text(fill: red, in-all-bold(9pt, row.label)))
    block(width: width, height: height, stroke: (bottom: strokes.field), heading)
  } else { margin-row(plan.margin.places, width, height, row, plan.margin.aids.at(at)) }
}))

// The flag, and the heads of the aids.
#let margin-head(margin, width, height, first, last) = block(width: width, height: height, stroke: (bottom: strokes.heavy), {
  let flag = if first == last { game-flag(first) } else { game-flag(str(first) + "–" + str(last), size: 9pt) }
  inside(0pt, 0pt, width, height - roomy(1.8mm), bottom, flag)
  layer(0pt, height - roomy(6mm), aids-in(margin.places, width, roomy(6mm), margin.heads))
})

#let body(sheet, width) = {
  let (sides, results, words) = sheet
  let plan = plan(sheet.body, sides.map(array.len), width)
  let draw(layout, game, block-sides, run, growth) = block(width: layout.width, {
    let (edge, column, head, across) = layout
    let heights = run.map(at => layout.heights.at(at) + growth)
    let empty = side-column(plan.body.rows, run, heights, column, none, none)
    layer(0pt, head, margin-of(plan, run, heights, edge, layout.width, words))
    layer(0pt, 0pt, margin-head(plan.margin, edge, head, game * across + 1, (game + 1) * across))
    for beside in range(across) {
      for (at, side) in block-sides.enumerate() {
        let cells = if game + beside > 0 or results == () { empty } else {
          side-column(plan.body.rows, run, heights, column, side, results.at(side))
        }
        let x = edge + cell.gap + beside * layout.game-pitch + at * (column + layout.gap)
        layer(x, 0pt, stack(side-head(layout.names.at(side), column, head, plan.step), cells))
      }
    }
  })
  let bands(room, game) = {
    let layout = panel(sides, plan, width, plan.edge, plan.across, game == 0)
    let whole = layout.head + layout.heights.sum()
    let beside = calc.clamp(calc.ceil(whole / calc.max(room.first, 60mm)), 1, plan.beside)
    if beside > 1 {
      layout = panel(sides, plan, (width + game-gap) / beside - game-gap, plan.margin.wanted, 1, game == 0)
    }
    let all = runs(layout.heights, layout.head, room, beside: beside)
    for block-sides in plan.blocks {
      all.chunks(beside).map(runs => (
        height: layout.head + calc.max(..runs.map(run => run.map(at => layout.heights.at(at)).sum())),
        rows: calc.max(..runs.map(array.len)),
        draw: growth => for (at, run) in runs.enumerate() {
          layer(at * (layout.width + game-gap), 0pt, draw(layout, game, block-sides, run, growth))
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
  // The same table with as many more open rows as fill `height` under its `bands`.
  let longer(bands, height) = {
    let (after, rows: more) = sheet.body.spare
    let count = calc.min(more.len(), int(height / bands.len() / (least-height(more.first(), width) + 0.6mm)))
    let rows = sheet.body.rows.slice(0, after) + more.slice(0, count) + sheet.body.rows.slice(after)
    body((..sheet, body: (..sheet.body, rows: rows)), width)
  }
  (bands: bands, gap: 2.6mm, repeats: true, across: plan.across, legend: legend)
  if sheet.body.spare != none { (longer: longer) }
}

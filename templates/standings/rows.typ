// The rows of the ranking's table. Call these in a `context`.
//
// A row is a dictionary of what stands under `rank`, `name` and `total`, with a list under each of
// `points` and `ties`. Its `height` leaves out the points that lie under it.
#import "../theme.typ": grey, roomy, sans, strokes
#import "columns.typ": (
  column-head, gutter, has-worded-heads, is-on-podium, points-cell, rank,
  tie-break-words, tie-breaks, tie-figure, total,
)
#import "parts.typ": column-number, fitted

// The type sizes that a name tries, and the room over and under a name of several lines together.
#let name-sizes = (13pt, 11pt, 9pt)
#let name-padding = roomy(4mm)

// The heights of the columns' heads, and of the captions over them.
#let heads-height = roomy(7.5mm)
#let captions-height = 4.5mm

// The height of a line of points that lies under a name, and the room under the last such line.
#let under-line-height = roomy(5.2mm)
#let under-last-line = 1.6mm

// Returns the height of the points that lie under each row.
#let height-under(plan, count) = {
  if not plan.lie-under or count == 0 { return 0pt }
  calc.ceil(count / plan.across) * under-line-height + under-last-line
}

// Returns the row with the heads of the columns.
#let head-row(standings, plan) = {
  let head = column-head.with(standings)
  (
    rank: head("rank"),
    name: head("name"),
    points: standings.columns.map(column => column-number(standings, column, 11pt)),
    total: head("total"),
    ties: tie-breaks(standings).map(tie-break => head(tie-break-words.at(tie-break))),
    height: heads-height,
    stroke: strokes.heavy,
  )
}

// Returns the row of the line at position `at`, in the least height that its name allows.
#let person-row(standings, plan, at) = {
  let line = standings.lines.at(at)
  let next = standings.lines.at(at + 1, default: line)
  let is-ahead = is-on-podium(standings, line)
  let ends-podium = is-ahead and not is-on-podium(standings, next)
  let weight = if is-ahead { "bold" } else { "regular" }
  let name = fitted(line.name, plan.name, name-sizes, weight: weight)
  (
    rank: rank(standings, line),
    name: name,
    points: line.cells.map(points-cell),
    total: total(standings, line),
    ties: tie-breaks(standings).map(tie-break => tie-figure(line, tie-break)),
    height: measure(name).height + name-padding,
    stroke: if ends-podium { strokes.field } else { strokes.thin },
  )
}

// Returns the widths of the table's columns. The gaps between groups are columns of their own.
#let table-columns(plan) = {
  let points = if not plan.lie-under { (gutter,) + (plan.points,) * plan.across }
  (plan.rank, plan.name) + points + (gutter, plan.total, gutter) + plan.ties
}

// Returns the table's cells for a row.
#let row-cells(plan, row) = {
  let has-points-under = plan.lie-under and row.points != ()
  let stroke = if not has-points-under { (bottom: row.stroke) }
  let cell(side, body) = table.cell(align: side + horizon, stroke: stroke, body)
  let centred = cell.with(center)

  (cell(left, block(height: row.height, row.rank)), cell(left, row.name))
  if not plan.lie-under { ([],) + row.points.map(centred) }
  ([], centred(row.total), []) + row.ties.map(centred)
  if has-points-under {
    let lines = grid(
      columns: (plan.points,) * plan.across,
      rows: under-line-height,
      align: center + horizon,
      ..row.points,
    )
    let count = table-columns(plan).len()
    let inset = (left: plan.rank, bottom: under-last-line)
    (table.cell(colspan: count, inset: inset, stroke: (bottom: row.stroke), lines),)
  }
}

// Sets the captions over the points and over the tie-breaks, where they have room.
#let captions(standings, plan) = {
  if plan.lie-under or not has-worded-heads(standings) { return }

  let caption(word, width) = {
    let words = sans(8pt, standings.words.at(word).first(), fill: grey)
    if measure(words).width > width { return }
    block(width: width, height: captions-height, stroke: (bottom: strokes.thin), words)
  }
  let points-width = plan.across * plan.points
  grid(
    columns: (plan.rank + plan.name + gutter, points-width, 1fr, plan.ties.sum()),
    [],
    caption(if standings.is_season { "by-evening" } else { "by-round" }, points-width),
    [],
    caption("if-tied", plan.ties.sum()),
  )
}

// Sets the table of one page: the heads of the columns, and `rows`.
#let page-table(standings, plan, rows) = {
  captions(standings, plan)
  table(
    columns: table-columns(plan),
    inset: 0pt,
    stroke: none,
    table.header(..row-cells(plan, head-row(standings, plan))),
    ..rows.map(row => row-cells(plan, row)).flatten(),
  )
}

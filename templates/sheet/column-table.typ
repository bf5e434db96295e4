// A table whose cells are parted into named columns.
#import "../theme.typ": layer, roomy, strokes
#import "column-block-head.typ": group-heads, margin-head, margin-head-height
#import "column-plan.typ": column-gap, column-plan, points-room, tick-side
#import "frame.typ": joined, with-bands
#import "heading.typ": heading-words
#import "lengths.typ": box-gap
#import "margin.typ": margin-height, margin-row, margin-total
#import "parts.typ": (
  cell, cell-width, entry, hand, inside, known-as, legend-icon, runs, struck, tally-height,
  tally-space, total-box,
)
#import "series.typ": has-sum, in-series, named-sum-bands, series-of, sum-band
#import "total-words.typ": total-words

// The least height of a row.
#let row-height = cell.height + box-gap

// The space between the last row and the totals, and the least between two blocks.
#let over-total = 1.4mm
#let block-gap = 2.6mm

// Under a group that is wider than the first of these, a single number gets the second.
#let wide-group = 80mm
#let single-cell-width = 30mm * hand

// Returns the width of a group's cell in a row without columns.
#let single-width(group) = if group.width > wide-group { single-cell-width } else { group.width }

// Draws a cell for a number of `digits` digits, with `words` written in it.
#let number-cell(width, height, digits, stroke, words) = known-as(
  "digits-" + str(calc.min(digits, 3)),
  block(width: width, height: height, stroke: stroke, entry(words)),
)

// Draws one column's part of a cell, with what is `written` in it.
#let value-cell(column, height, written) = {
  let (shape, width, digits) = column
  let underline = (bottom: strokes.thin)
  let centred(width, body) = block(width: width, height: height, align(center + horizon, body))
  let boxed(width, edge) = centred(width, number-cell(width, cell.height, digits, edge, written))

  if shape == "line" {
    number-cell(width, height, digits, underline, written)
  } else if shape == "tick" {
    let side = calc.min(tick-side, width)
    let tick = if written not in (none, "0") { struck(side) }
    centred(width, block(width: side, height: side, stroke: strokes.thin, tick))
  } else if shape == "word" {
    let line = block(width: width - points-room(column), height: height, stroke: underline)
    if digits == 0 { return line }
    stack(dir: ltr, spacing: column-gap, line, boxed(cell-width(digits), strokes.thin))
  } else {
    boxed(width, strokes.field)
  }
}

// Returns what a side's `entry`, which may be `none`, has in a column.
#let value-in(entry, column) = if entry != none {
  if column.shape == "running" { entry.running } else { entry.values.at(column.index) }
}

// Draws a side's one cell in a row without columns, with its `entry`.
#let whole-cell(row, width, height, entry) = {
  let underline = (bottom: strokes.thin)
  let words = if entry != none { entry.text }
  if row.shape == "tally" {
    let count = if entry == none { 0 } else { entry.count }
    block(stroke: underline, tally-space(row.limit, width, height, count))
  } else if row.shape == "sum" {
    let boxed = number-cell(width, cell.height, row.digits, strokes.field, words)
    block(height: height, align(horizon, boxed))
  } else {
    number-cell(width, height, row.digits, underline, words)
  }
}

// Draws a group's cells in a `row`, which is `none` for the totals. Unless the game `is-played`,
// they are empty.
#let group-cells(sheet, group, row, height, is-played: false) = {
  // Every side's entry has the shared values.
  let side = if group.side == none { 0 } else { group.side }
  let entry = if is-played and row != none { row.entries.at(side, default: none) }
  let width = single-width(group)

  let cells = if row != none and row.has_columns {
    let cells = group.columns.map(column => value-cell(column, height, value-in(entry, column)))
    stack(dir: ltr, spacing: column-gap, ..cells)
  } else if row != none and row.shape == "heading" {
    block(width: group.width, height: height, stroke: (bottom: strokes.field))
  } else if group.has-total and row != none {
    whole-cell(row, width, height, entry)
  } else if group.has-total {
    let result = if is-played { sheet.results.at(side) }
    pad(top: over-total, total-box(width, height - over-total, result))
  }
  let is-single = row == none or not (row.has_columns or row.shape == "heading")
  let indent = if is-single { group.width - width } else { 0pt }
  block(width: group.width, height: height, inset: (left: indent), cells)
}

// Returns the width of a block's margin, and of any shared columns after it.
#let lead-of(part) = {
  let shared = part.groups.filter(group => group.side == none)
  part.edge + shared.map(group => part.gap + group.width).sum(default: 0pt)
}

// Returns the width that a block has free before its first total.
#let before-totals(part) = {
  let first = part.groups.find(group => group.side != none)
  lead-of(part) + if first == none { 0pt } else { first.width - single-width(first) }
}

// Returns the width of a block.
#let width-of(part) = part.edge + part.groups.map(group => part.gap + group.width).sum()

// Returns the measures of the margin beside a row, with the `width` that it has in a block.
#let margin-for(margins, part, row) = if row.has_columns {
  (..margins.parted, width: part.edge)
} else {
  (..margins.whole, width: lead-of(part))
}

// Returns the least height of a row in a block.
#let height-of(margins, part, row) = {
  if row.shape == "heading" {
    return measure(heading-words(row), width: width-of(part)).height + roomy(4.6mm)
  }
  let (places, width) = margin-for(margins, part, row)
  let tallies = part.groups.filter(group => group.has-total and row.shape == "tally")
  let for-tallies = tallies.map(group => tally-height(row.limit, single-width(group)))
  calc.max(row-height, ..for-tallies, margin-height(places, width, row))
}

// Draws the margin of the row at position `at`. The one after the last row has the totals.
#let margin-cell(sheet, margins, part, at, height) = {
  let row = sheet.body.rows.at(at, default: none)
  if row == none and not part.groups.any(group => group.has-total) {
    block(height: height)
  } else if row == none and sheet.body.total {
    margin-total(before-totals(part), height, "sum", sheet.words.total)
  } else if row == none {
    margin-total(before-totals(part), height, "crown", sheet.words.win)
  } else if row.shape == "heading" {
    let words = inside(0pt, 0pt, width-of(part), height - roomy(1.6mm), bottom, heading-words(row))
    block(width: part.edge, height: height, stroke: (bottom: strokes.field), words)
  } else {
    let (places, width, aids) = margin-for(margins, part, row)
    margin-row(places, width, height, row, aids.at(at))
  }
}

// Draws the rows of a block that are in a `run`, which has their positions, under its head.
#let draw-run(sheet, margins, part, game, run, heights) = block(width: width-of(part), {
  let (head,) = part
  let number = if sheet.has-flags { game + 1 }
  let rows = run.map(at => sheet.body.rows.at(at, default: none))
  let margin = run.zip(heights).map(((at, height)) => margin-cell(sheet, margins, part, at, height))
  layer(0pt, 0pt, margin-head(margins.parted, part.edge, head.height, number))
  layer(0pt, head.height, stack(..margin))

  let played = (results: sheet.results)
  let is-played = game == 0 and sheet.results != ()
  let x = part.edge + part.gap
  for (group, words) in part.groups.zip(head.groups) {
    let size = (width: group.width, height: head.height)
    let lowered = pad(top: head.height - measure(words).height, words)
    let heads = block(..size, stroke: (bottom: strokes.field), lowered)
    let cells = rows.zip(heights).map(((row, height)) => {
      group-cells(played, group, row, height, is-played: is-played)
    })
    layer(x, 0pt, stack(heads, ..cells))
    x += group.width + part.gap
  }
})

// Returns the `head` of a block, and the `heights` of its rows and last of its totals.
#let block-measures(sheet, margins, part) = {
  let heads = group-heads(sheet, part)
  let head-height = calc.max(margin-head-height, ..heads.map(head => measure(head).height))
  let heights = sheet.body.rows.map(row => height-of(margins, part, row))
  (head: (groups: heads, height: head-height), heights: (..heights, cell.total + over-total))
}

// Returns the band of a block's `run` of rows, in a `game`.
#let run-band(sheet, margins, part, game, run) = (
  height: part.head.height + run.map(at => part.heights.at(at)).sum(),
  rows: run.len(),
  draw: growth => {
    draw-run(sheet, margins, part, game, run, run.map(at => part.heights.at(at) + growth))
  },
)

// Returns the bands of a `game`. Unless that costs paper, each page has the same rows of all
// `blocks`, so that no round is written on two pages.
#let game-bands(sheet, margins, blocks, room, game) = {
  let band(part, run) = run-band(sheet, margins, part, game, run)
  let apart = for (at, part) in blocks.enumerate() {
    // A further block is whole if a page of its own can hold it.
    let block-room = if at == 0 { room } else { (..room, first: room.later) }
    runs(part.heights, part.head.height, block-room).map(run => band(part, run))
  }
  if blocks.len() == 1 { return apart }

  let heights = array.zip(..blocks.map(part => part.heights)).map(array.sum)
  let heads = blocks.map(part => part.head.height).sum() + (blocks.len() - 1) * block-gap
  let common-runs = runs(heights, heads, room)
  let together = common-runs.map(run => joined(blocks.map(part => band(part, run)), block-gap))

  let pages-for(bands) = with-bands(((),), bands, block-gap, room).len()
  let fits = together.all(band => band.height <= room.later)
  let helps = pages-for(apart) > 1 and pages-for(together) <= pages-for(apart)
  if fits and helps { together } else { apart }
}

// Returns the sheet with as many of its spare rows as fill `height`.
#let with-spare-rows(sheet, height) = {
  let (rows, spare) = sheet.body
  let added = spare.rows.slice(0, calc.min(spare.rows.len(), int(height / row-height)))
  sheet.body.rows = rows.slice(0, spare.after) + added + rows.slice(spare.after)
  sheet
}

// Says whether the margin of a block's last row has the words for the crown.
#let explains-crown(sheet, part) = {
  if sheet.body.total or not part.groups.any(group => group.has-total) { return false }
  total-words(before-totals(part), part.heights.last(), sheet.words.win) != none
}

// Returns the bands for the sum of a sheet's games: under the totals, if those are in one block.
#let sum-bands(sheet, sides, blocks, width) = {
  let part = blocks.first()
  if blocks.len() > 1 {
    let names = sides.map(side => sheet.sides.at(side))
    return named-sum-bands(sheet.plays, names, width, part.edge + part.gap)
  }

  let boxes = ()
  let end = part.edge
  for group in part.groups {
    end += part.gap + group.width
    if group.has-total { boxes.push((x: end - single-width(group), width: single-width(group))) }
  }
  (sum-band(sheet.plays, width, boxes),)
}

// Returns the body of a table, as `pages.typ` describes it, for the `sides` at these positions.
// It also says in how many `blocks` they stand. The sheet says whether it `has-flags` for games.
#let body(sheet, sides, width) = {
  let (blocks, margins, fits) = column-plan(sheet.body, sides, width)
  let blocks = blocks.map(part => part + block-measures(sheet, margins, part))
  let flag = if sheet.has-flags { ((legend-icon("flag"), "game"),) }
  let is-explained = blocks.any(part => explains-crown(sheet, part))
  let crown = if not is-explained { ((legend-icon("crown"), "win"),) }
  let table = (
    bands: (room, game) => game-bands(sheet, margins, blocks, room, game),
    blocks: blocks.len(),
    gap: block-gap,
    repeats: true,
    fills-page: sheet.body.fills_page,
    legend: (..flag, ..crown),
    misfits: if fits { () } else { ("column",) },
  )
  if sheet.body.spare != none {
    table.longer = (bands, height) => {
      let count = bands.map(band => band.at("count", default: 1)).sum()
      body(with-spare-rows(sheet, height / count), sides, width)
    }
  }
  if series-of(sheet) == none { return table }
  in-series(table, sheet.plays, if has-sum(sheet) { sum-bands(sheet, sides, blocks, width) })
}

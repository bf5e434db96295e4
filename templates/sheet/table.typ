// A table, which has a margin column and a stack of lines for each side.
#import "../theme.typ": area, layer, roomy, sans, strokes
#import "heading.typ": heading-words
#import "lengths.typ": box-gap, head-lift
#import "margin.typ": aids-in, margin-row, margin-total
#import "open-runs.typ": front-loaded
#import "pad.typ": flag-line-height, spanning-flag
#import "parts.typ": (
  cell, cell-width, entry, game-flag, inside, known-as, runs, tally-space,
  throw-box, total-box, within,
)
#import "series.typ": even-share, has-sum, in-series, named-sum-bands, series-of, sum-band
#import "side-head.typ": side-head
#import "table-legend.typ": table-legend
#import "table-plan.typ": game-gap, is-boxed, least-height, panel, plan, throw-pitch
#import "working.typ": has-two-lines

// The height of the heads over the aids.
#let aid-head-height = roomy(6mm)

// A long table is cut into runs as if the first page had at least this height for them.
#let least-run-height = 60mm

// A table that is higher than this may be cut into runs that stand side by side.
#let least-cut-height = area.height / 2

// Draws a cell for a number of `digits` digits, with `words` written in it.
#let points-cell(width, height, digits, stroke, words) = known-as(
  "digits-" + str(calc.min(digits, 3)),
  block(width: width, height: height, stroke: stroke, entry(words)),
)

// Returns the boxes that share the `width` after a row's throws.
#let points-boxes(row, width, written) = if row.shape == "digits" {
  let digits = if written.text == none { () } else { written.text.clusters().rev() }
  range(row.digits).rev().map(at => throw-box(digits.at(at, default: none)))
} else if row.shape == "running" {
  let most = width - box-gap - cell-width(row.digits)
  let sum-width = within(width / 2 - box-gap / 2, cell-width(3), most)
  let points-width = width - sum-width - box-gap
  (
    points-cell(points-width, cell.height, row.digits, (bottom: strokes.thin), written.text),
    points-cell(sum-width, cell.height, 3, strokes.field, written.running),
  )
} else if row.shape == "working" {
  let points-width = cell-width(row.digits)
  let line = block(
    width: width - points-width - box-gap,
    height: cell.height,
    stroke: (bottom: strokes.thin),
    align(right + horizon, sans(11pt, "=")),
  )
  (line, points-cell(points-width, cell.height, row.digits, strokes.field, written.text))
} else {
  (points-cell(width, cell.height, row.digits, strokes.field, written.text),)
}

// Draws one side's cell in a row, with what is `written` in it.
#let side-cell(row, width, height, written) = {
  if written == none { written = (throws: (), text: none, running: none, count: 0) }

  let underline = (bottom: strokes.thin)
  if row.shape == "tally" {
    return block(stroke: underline, tally-space(row.limit, width, height, written.count))
  }
  if not is-boxed(row) {
    return points-cell(width, height, row.digits, underline, written.text)
  }

  let throws = range(row.throws).map(at => throw-box(written.throws.at(at, default: none)))
  let points = points-boxes(row, width - row.throws * throw-pitch, written)
  let boxes = stack(dir: ltr, spacing: box-gap, ..throws, ..points)
  if has-two-lines(row, width - row.throws * throw-pitch) {
    boxes = stack(block(width: width, height: cell.height), boxes)
  }
  block(width: width, height: height, align(horizon, boxes))
}

// Draws a side's cells in a run of rows. A run is a list of the rows' positions, in which the one
// after the last row is the total, and `heights` go with it. A `side` of `none` gets empty cells.
#let side-column(rows, run, heights, width, side, result) = {
  let cells = run.zip(heights).map(((at, height)) => {
    let row = rows.at(at, default: none)
    if row == none {
      total-box(width, height, result)
    } else if row.shape == "heading" {
      block(width: width, height: height, stroke: (bottom: strokes.field))
    } else {
      // Rows of one shape make the same call, which Typst then works out only once.
      let shape = (shape: row.shape, throws: row.throws, digits: row.digits, limit: row.limit)
      side-cell(shape, width, height, if side != none { row.entries.at(side, default: none) })
    }
  })
  stack(..cells)
}

// Draws a heading in a margin of `width`. Its words may take the whole `span` of the panel.
#let margin-heading(row, width, height, span) = {
  let lifted = inside(0pt, 0pt, span, height - roomy(1.6mm), bottom, heading-words(row))
  block(width: width, height: height, stroke: (bottom: strokes.field), lifted)
}

// Draws the margin beside a run of rows, in a panel that is `span` wide.
#let margin-of(plan, run, heights, width, span, words) = {
  let cells = run.zip(heights).map(((at, height)) => {
    let row = plan.body.rows.at(at, default: none)
    if row == none and plan.body.total {
      margin-total(width, height, "sum", words.total)
    } else if row == none {
      margin-total(width, height, "crown", words.win)
    } else if row.shape == "heading" {
      margin-heading(row, width, height, span)
    } else {
      margin-row(plan.margin.places, width, height, row, plan.margin.aids.at(at))
    }
  })
  stack(..cells)
}

// Draws the flag for the games from `first` to `last`, unless `first` is `none`, and the heads of
// the aids.
#let margin-head(margin, width, height, first, last) = {
  let flag = if first == last {
    game-flag(first)
  } else if first != none {
    game-flag(str(first) + "–" + str(last), size: 9pt)
  }
  let heads = aids-in(margin.places, width, aid-head-height, margin.heads)

  block(width: width, height: height, stroke: (bottom: strokes.heavy), {
    inside(0pt, 0pt, width, height - head-lift, bottom, flag)
    layer(0pt, height - aid-head-height, heads)
  })
}

// Draws a `run` of rows for some `sides`, with the measures that `panel` gave as `layout`. `game`
// counts the panels down the page. Only the very first game shows what has been played.
#let draw-panel(sheet, plan, layout, game, sides, run, growth) = block(width: layout.width, {
  let (edge, column, head, across) = layout
  let heights = run.map(at => layout.heights.at(at) + growth)
  layer(0pt, head, margin-of(plan, run, heights, edge, layout.width, sheet.words))
  let first = game * across + 1
  let last = calc.min((game + 1) * across, plan.last-game)
  let in-margin = if not plan.has-own-flags { first }
  layer(0pt, 0pt, margin-head(plan.margin, edge, head, in-margin, last))

  let empty = side-column(plan.body.rows, run, heights, column, none, none)
  for beside in range(last - first + 1) {
    let start = edge + cell.gap + beside * layout.game-pitch
    if plan.has-own-flags {
      let span = sides.len() * (column + layout.gap) - layout.gap
      layer(start, 0pt, spanning-flag(first + beside, span))
    }

    let is-played = game == 0 and beside == 0 and sheet.results != ()
    for (at, side) in sides.enumerate() {
      let cells = if is-played {
        side-column(plan.body.rows, run, heights, column, side, sheet.results.at(side))
      } else {
        empty
      }
      let x = start + at * (column + layout.gap)
      // Numbers show that a further block has further players, and is not a further game.
      let number = if plan.blocks.len() > 1 { side + 1 }
      let names = side-head(layout.names.at(side), column, head, plan.step, number: number)
      layer(x, 0pt, stack(names, cells))
    }
  }
})

// Returns the bands of a block of `sides`, whose rows are cut into `runs`, so many `beside` each
// other.
#let block-bands(sheet, plan, layout, game, sides, runs, beside) = {
  let run-height(run) = run.map(at => layout.heights.at(at)).sum()
  runs.chunks(beside).map(runs => (
    height: layout.head + calc.max(..runs.map(run-height)),
    rows: calc.max(..runs.map(array.len)),
    draw: growth => for (at, run) in runs.enumerate() {
      let drawn = draw-panel(sheet, plan, layout, game, sides, run, growth)
      layer(at * (layout.width + game-gap), 0pt, drawn)
    },
  ))
}

// Returns the bands of one game. A table that is too long for its page goes on beside itself, if
// there is room.
#let table-bands(sheet, plan, width, room, game) = {
  let layout = panel(sheet.sides, plan, width, plan.edge, plan.across, game == 0)
  if plan.has-own-flags { layout.head += flag-line-height }
  let whole = layout.head + layout.heights.sum()
  // Runs would take the room of the games that a series has side by side.
  let most-beside = if plan.is-series and plan.across > 1 { 1 } else { plan.beside }
  let beside = calc.clamp(calc.ceil(whole / calc.max(room.first, least-run-height)), 1, most-beside)
  if beside > 1 {
    let run-width = (width + game-gap) / beside - game-gap
    layout = panel(sheet.sides, plan, run-width, plan.margin.wanted, 1, game == 0)
    plan.has-own-flags = false
  }

  let runs-in(room, heights) = runs(heights, layout.head, room, beside: beside)
  let pages-in(room, heights) = calc.ceil(runs-in(room, heights).len() / beside)
  let close = layout.at("close-heights", default: layout.heights)
  if pages-in(room, close) < pages-in(room, layout.heights) { layout.heights = close }

  // Further blocks are cut like the first, unless their higher pages save a cut.
  let later-room = (..room, first: room.later)
  let saves-cut = pages-in(later-room, layout.heights) < pages-in(room, layout.heights)
  for (at, sides) in plan.blocks.enumerate() {
    let runs = runs-in(if at > 0 and saves-cut { later-room } else { room }, layout.heights)
    if plan.body.spare != none and plan.blocks.len() == 1 and beside == 1 {
      runs = front-loaded(runs, layout.heights, layout.head, room)
    }
    block-bands(sheet, plan, layout, game, sides, runs, beside)
  }
}

// Returns the sheet with as many of its spare rows as fill `height`, in columns of `width`.
#let with-spare-rows(sheet, width, height) = {
  let (rows, spare) = sheet.body
  let row-height = least-height(spare.rows.first(), width) + 0.6mm
  let added = spare.rows.slice(0, calc.min(spare.rows.len(), int(height / row-height)))
  sheet.body.rows = rows.slice(0, spare.after) + added + rows.slice(spare.after)
  sheet
}

// Returns the bands for the sum of a sheet's games: under its columns, if each side has only one.
#let sum-bands(sheet, plan, width) = {
  let layout = panel(sheet.sides, plan, width, plan.edge, plan.across, true)
  let start = plan.edge + cell.gap
  let may-run-beside = plan.beside > 1 and layout.heights.sum() > least-cut-height
  if plan.across > 1 or plan.blocks.len() > 1 or may-run-beside {
    return named-sum-bands(sheet.plays, sheet.sides, width, start)
  }
  let pitch = layout.column + layout.gap
  let boxes = range(sheet.sides.len()).map(at => (x: start + at * pitch, width: layout.column))
  (sum-band(sheet.plays, width, boxes),)
}

// Returns the body of a table, as `pages.typ` describes it. A series has at most `most-across`
// games side by side.
#let body(sheet, width, most-across: calc.inf) = {
  let plan = plan(sheet.body, sheet.sides.map(array.len), width)
  plan.is-series = series-of(sheet) != none
  plan.last-game = if plan.is-series { sheet.plays } else { calc.inf }
  if plan.is-series { plan.across = even-share(sheet.plays, calc.min(plan.across, most-across)) }
  plan.has-own-flags = (sheet.is_pad or plan.is-series) and plan.across > 1
  // Typst hashes all that a function is given, so the bands get only what they need of the sheet.
  let needed = (sides: sheet.sides, results: sheet.results, words: sheet.words)
  let table = (
    bands: (room, game) => table-bands(needed, plan, width, room, game),
    gap: 2.6mm,
    repeats: true,
    fills-page: sheet.body.at("fills_page", default: false),
    across: plan.across,
    legend: table-legend(plan.body.rows),
    misfits: plan.at("misfits", default: ()),
  )
  if sheet.body.spare != none {
    table.longer = (bands, height) => {
      let (column,) = panel(sheet.sides, plan, width, plan.edge, plan.across, true)
      let longer = with-spare-rows(sheet, column, height / bands.len())
      body(longer, width, most-across: plan.across)
    }
  }
  if not plan.is-series { return table }

  if plan.across > 1 { table.wider = () => body(sheet, width, most-across: plan.across - 1) }
  let sum = if has-sum(sheet) { sum-bands(sheet, plan, width) }
  in-series(table, calc.ceil(sheet.plays / plan.across), sum)
}

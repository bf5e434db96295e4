// Draws an example as a table: a row for each step, and a column for each score, purse and field.
//
// Where the table is too wide, each step stands over its cells. Where even those have no room, the
// values follow the step, each with the head of its column.
#import "../icons.typ": icon
#import "../theme.typ": handwriting, layer, red, sans, strokes
#import "ledger-arrows.typ": arrows
#import "ledger-cells.typ": (
  act-gap, act-marks, act-parts, cell-height, column-head, named, sign-side, value, value-size,
)
#import "parts.typ": abreast, arrow, skipped, u, verdict, wrapped
#import "token.typ": small-token

// The width of a cell, the least width that it may have, and the gap between columns.
#let cell-width = 18 * u
#let least-cell-width = 12 * u
#let column-gap = 2 * u

// The height of a total, and that of the line of crowns and sad faces.
#let total-height = 9 * u
#let verdict-height = 7 * u

// The widest gap between the purses and the pot, where a counter rides on each arrow.
#let widest-passage = 14 * u
#let least-passage = 6 * u

// The gap after the names and before the keys, and that between the blocks of a long table.
#let part-gap = 3 * u
#let block-gap = 6 * u

// Acts that need it get at least this share of the width, before they go on in further lines.
#let least-act-share = 0.3

// A table of more lines than this is set in blocks side by side, if they have room.
#let most-lines-in-one-block = 6

// These return the width of some content, and that of the widest of several.
#let width-of(body) = measure(body).width
#let widest(bodies) = calc.max(0pt, ..bodies.map(width-of))

// Returns the position of the last of `items` that passes `test`, or `none`.
#let last-position(items, test) = range(items.len()).rev().find(nth => test(items.at(nth)))

// Centres `body` in a box at `x`, without taking up room.
#let cell-at(x, width, height, body, alignment: center + horizon, ..look) = layer(x, 0pt, block(
  width: width,
  height: height,
  ..look,
  align(alignment, body),
))

// Returns the pictogram before the names over a column. A side with two columns needs two.
#let sign-of(column, columns, token) = {
  let kinds = columns.map(each => each.kind)
  if "score" not in kinds or "purse" not in kinds { "pawn" } else {
    (score: "pencil").at(column.kind, default: if token == "match" { "match" } else { "counter" })
  }
}

// Returns the widths of the table's parts within `width`, or `none` if its cells have no room.
// `left` is the width of all that stands before the cells. Call it in a `context`.
#let fit(figure, width) = {
  let columns = figure.columns
  let lines = figure.rows.map(row => row.lines).flatten()
  let values = lines.map(line => line.cells).flatten().filter(cell => cell != none).map(value)
  let totals = columns.map(column => handwriting(value-size, column.total))
  let heads = columns.map(column => column-head(column, none))
  let least-cell = calc.max(least-cell-width, widest(values + totals + heads) + u)
  let signed-heads = columns.map(column => column-head(column, "pawn"))
  let full-cell = calc.max(cell-width, least-cell, widest(signed-heads))

  let spaced(length) = if length > 0pt { length + part-gap } else { length }
  let name = spaced(widest(figure.rows.map(row => named(row.names, "pawn"))))
  let key = spaced(widest(lines.map(line => act-marks(line.key, weight: "bold"))))
  let parts = figure.rows.map(row => act-parts(row.acts, width))
  let all-acts = widest(parts.map(row => abreast(gap: act-gap, ..row))) + u
  let least-acts = calc.min(all-acts, calc.max(widest(parts.flatten()), least-act-share * width))

  let count = columns.len()
  let cells(each) = count * (each + column-gap)
  let is-beside = name + least-acts + key + cells(least-cell) <= width
  let left = if is-beside {
    let most-acts = calc.max(least-acts, width - name - key - cells(full-cell))
    name + calc.min(all-acts, most-acts) + key
  } else {
    calc.max(key, 2 * sign-side)
  }
  left = calc.max(left, 2 * sign-side)
  if left + cells(least-cell) > width { return none }

  let cell = calc.min(full-cell, (width - left) / calc.max(count, 1) - column-gap)
  let first-pot = columns.position(column => column.names == ())
  let passage = calc.min(widest-passage, width - left - cells(cell))
  if first-pot == none or passage < least-passage { passage = 0pt }
  let start(nth) = {
    let skip = if passage > 0pt and nth >= first-pot { passage } else { 0pt }
    left + column-gap + nth * (cell + column-gap) + skip
  }
  (
    is-beside: is-beside,
    is-roomy: is-beside and cell == full-cell and left >= name + all-acts + key,
    has-signs: cell >= widest(signed-heads),
    figure-width: width,
    token: figure.token,
    name: name,
    key: key,
    left: left,
    cell: cell,
    starts: range(count).map(start),
    counter: if passage > 0pt { start(first-pot) - (passage + column-gap) / 2 },
    width: if is-beside { left + cells(cell) + passage } else { width },
  )
}

// Draws a line under each column, and with `left` one of that length before them.
#let rules(plan, stroke, left: 0pt) = block(height: 0pt, {
  if left > 0pt { layer(0pt, 0pt, line(length: left, stroke: stroke)) }
  for x in plan.starts { layer(x, 0pt, line(length: plan.cell, stroke: stroke)) }
})

// Draws one line of the table: `lead` before the columns, and a body in each of them.
#let band(plan, height, lead, bodies, ..look) = block(width: plan.width, height: height, {
  if lead != none { cell-at(0pt, plan.left, height, lead, alignment: right + horizon) }
  for (x, body) in plan.starts.zip(bodies) {
    if body != none { cell-at(x, plan.cell, height, body, ..look) }
  }
})

// Sets who acts and what they do, in as many lines as that takes in `width`.
#let doing(row, name-width, width, figure-width) = {
  let level(body) = box(height: cell-height, align(horizon, body))
  let parts = act-parts(row.acts, figure-width).map(level)
  let acts = wrapped(parts, width - name-width, gap: act-gap, row-gap: 0pt)
  grid(columns: (name-width, width - name-width), level(named(row.names, "pawn")), acts)
}

// Draws a step. Its last payment is red if it `is-latest`.
#let step(row, plan, is-latest) = block(breakable: false, width: plan.width, {
  let last-payment = last-position(row.lines, line => line.payments != ())
  let lines = for (nth, line) in row.lines.enumerate() {
    let values = line.cells.map(cell => if cell != none { value(cell) })
    if plan.is-beside or values.any(each => each != none) {
      arrows(line, plan, if is-latest and nth == last-payment { red } else { black })
      band(plan, cell-height, act-marks(line.key, weight: "bold"), values)
    }
  }

  if plan.is-beside {
    // The values stand level with the last line of the acts, which they follow from.
    let room = plan.left - plan.key
    let acts = doing(row, plan.name, room + 0.01pt, plan.figure-width)
    layer(0pt, 0pt, acts)
    block(inset: (top: measure(acts).height - cell-height), lines)
    rules(plan, strokes.thin, left: plan.left)
  } else {
    if row.names != () or row.acts != () { doing(row, plan.name, plan.width, plan.width) }
    lines
    line(length: plan.width, stroke: strokes.thin)
  }
})

// Draws the heads of the columns.
#let heads(columns, plan) = if columns != () {
  let sign(column) = if plan.has-signs { sign-of(column, columns, plan.token) }
  let bodies = columns.map(column => column-head(column, sign(column)))
  let height = calc.max(..bodies.map(body => measure(body).height))
  block(sticky: true, breakable: false, {
    band(plan, height, none, bodies, alignment: center + bottom)
    v(1.4 * u)
    rules(plan, strokes.heavy)
  })
}

// Returns a `token` if any of the columns counts them.
#let unit(columns, token) = if columns.any(column => column.kind != "score") { small-token(token) }

// Draws how things stand before the first step, if that is anything but nothing.
#let starts(columns, plan) = if columns.any(column => column.start != none) {
  let amounts = columns.map(column => if column.start != none { sans(value-size, column.start) })
  block(sticky: true, breakable: false, {
    band(plan, cell-height, unit(columns, plan.token), amounts)
    rules(plan, strokes.thin, left: if plan.is-beside { plan.left } else { plan.width })
  })
}

// Draws the totals, and under them who wins and loses.
#let foot(columns, plan) = block(breakable: false, {
  if columns.any(column => column.total != none) {
    let total(column) = if column.total != none { handwriting(value-size, column.total) }
    let lead = abreast(gap: 0.2 * u, icon("sum", size: sign-side), unit(columns, plan.token))
    band(plan, total-height, lead, columns.map(total), stroke: strokes.total)
  }
  if columns.any(column => column.result != none) {
    let signs = columns.map(column => verdict(column.result, side: 5.6 * u))
    band(plan, verdict-height, none, signs, alignment: center + bottom)
  }
})

// The line that stands for the steps which are left out.
#let omission = block(height: 0.6 * cell-height, align(horizon, skipped))

// Draws the rows from position `from` up to `to` under their heads.
#let table-block(figure, plan, from, to) = block(width: plan.width, {
  let latest = last-position(figure.rows, row => row.lines.any(line => line.payments != ()))
  heads(figure.columns, plan)
  if from == 0 { starts(figure.columns, plan) }
  for nth in range(from, to) {
    if nth == figure.gap { omission }
    step(figure.rows.at(nth), plan, nth == latest)
  }
  if to == figure.rows.len() { foot(figure.columns, plan) }
})

// Draws the table in one block or, if it is long and narrow, in two side by side.
#let tables(figure, plan, width) = {
  let count = figure.rows.len()
  let lines = figure.rows.map(row => row.lines.len()).sum()
  let half = if count > 1 and lines > most-lines-in-one-block {
    fit(figure, (width - block-gap) / 2)
  }
  if half == none or not half.is-roomy { return table-block(figure, plan, 0, count) }

  let middle = calc.ceil(count / 2)
  let blocks = (table-block(figure, half, 0, middle), table-block(figure, half, middle, count))
  block(breakable: false, grid(columns: 2, column-gutter: block-gap, ..blocks))
}

// Draws the ledger without columns: each value follows the head of its column.
#let listing(figure, width) = {
  let columns = figure.columns
  let chip(nth, body, ..more) = {
    let column = columns.at(nth)
    let head = column-head(column, sign-of(column, columns, figure.token), arrange: abreast)
    let parts = abreast(gap: 1.4 * u, head, body, ..more)
    box(height: cell-height, align(horizon, parts))
  }
  let level(body) = box(height: cell-height, align(horizon, body))
  let run(items) = if items != () { wrapped(items, width, gap: part-gap, row-gap: 0pt) }
  let closed(body) = block(breakable: false, body + line(length: width, stroke: strokes.thin))
  let standing(key, style) = for (nth, column) in columns.enumerate() {
    if column.at(key) != none { (chip(nth, style(column.at(key))),) }
  } + ()

  let opening = standing("start", amount => sans(value-size, amount))
  if opening != () { closed(run(opening)) }
  for (nth, row) in figure.rows.enumerate() {
    if nth == figure.gap { omission }
    closed({
      if row.names != () or row.acts != () {
        doing(row, width-of(named(row.names, "pawn")) + part-gap, width, width)
      }
      for line in row.lines {
        let filled = range(columns.len()).filter(nth => line.cells.at(nth) != none)
        let payers = filled.filter(nth => line.payments.any(((from, _)) => from == nth))
        let receivers = filled.filter(nth => line.payments.any(((_, to)) => to == nth))
        let chips(all) = all.map(nth => chip(nth, value(line.cells.at(nth))))
        run({
          if line.key != () { (level(act-marks(line.key, weight: "bold")),) }
          chips(filled.filter(nth => nth not in payers + receivers))
          if payers != () { chips(payers) + (level(arrow()),) + chips(receivers) }
        })
      }
    })
  }

  let boxed(amount) = box(inset: 1.4 * u, stroke: strokes.total, handwriting(value-size, amount))
  let totals = standing("total", boxed)
  if totals != () { run((level(icon("sum", size: sign-side)), ..totals)) }
  run(standing("result", result => verdict(result, side: 5.6 * u)))
}

// Draws the figure into `width`.
#let ledger-figure(figure, width) = context block({
  set align(top + left)
  if figure.rows != () {
    let plan = fit(figure, width)
    if plan == none { block(width: width, listing(figure, width)) } else {
      tables(figure, plan, width)
    }
  }
  if figure.verdicts != () {
    let told(each) = abreast(named(each.names, "pawn"), verdict(each.result, side: 5.6 * u))
    v(1.4 * u)
    wrapped(figure.verdicts.map(told), width)
  }
})

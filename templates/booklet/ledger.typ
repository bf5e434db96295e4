// An example as a table: a line for each step, and a column for each side.
// It stays for templates that were exported from release 1. The booklet now draws with `figures/`.

// This passes names on to templates that were exported from release 1, which expect them here.
#import "acts.typ": *

// These are the names that this file itself uses.
#import "../icons.typ": marks
#import "../theme.typ": grey, handwriting, layer, red, sans, strokes
#import "acts.typ": acts, effects, strip
#import "measures.typ": at, sign, u

// Returns the first letter of each name.
#let initials(names) = names.map(name => name.clusters().first()).join("+", default: "")

// Sets the head of a column. The pot has no names.
#let column-head(column, short: false) = {
  let names = if short { initials(column.names) } else { column.names.join(", ") }
  if column.won { sign("crown", side: 3.2 * u, size: 8pt, paint: red) + " " }
  if column.lost { sign("cross", side: 2.4 * u, size: 8pt, paint: red) + " " }
  if column.names == () { sign("counter", size: 8pt) } else { sans(8pt, names, weight: "bold") }
}

// Estimates the width that a step's acts take in one line.
#let acts-width(acts, side) = (
  acts
    .map(act => if act.kind == "throw" {
      act.dice.len() * (side + 0.6 * u) + u + if act.sum != none { 7 * u }
    } else { 7 * u })
    .sum(default: 0pt)
)

// Sets the marks of the sheet's row that a step writes in.
#let key-marks(step) = box(marks(step.key, 9.5pt, weight: "bold", die-size: 3.6 * u, icon-size: 3.2 * u))

// Returns the width of the column of keys, which holds the dice of a key in one line.
#let key-width(ledger) = {
  let most-dice = calc.max(..ledger.steps.map(step => step.key.filter(run => "die" in run).len()))
  calc.max(10 * u, most-dice * 4 * u)
}

// Sets a total in handwriting, if there is one.
#let total(words, size) = if words != none { handwriting(size, words) }

// Draws the ledger of one side, with a line from each throw to the row that it is written in.
#let wired(ledger, width, side) = {
  let pitch = side + 0.9 * u
  let head = 4.4 * u
  let cell = 15 * u
  let width = calc.min(width, 80 * u)
  let start = 6 * u + calc.max(..ledger.steps.map(step => acts-width(step.acts, side))) - 1.4 * u
  let sheet = width - cell - 11.5 * u
  let column = width - cell
  let middle(row) = head + (row + 0.5) * pitch
  let foot = head + ledger.steps.len() * pitch
  block(breakable: false, width: width, height: foot + ledger.after.len() * (pitch + u), {
    at(column, 0pt, cell, head - 1.3 * u, bottom, column-head(ledger.columns.first()))
    for (x, length) in ((sheet, 10 * u), (column, cell)) {
      layer(x, head, line(length: length, stroke: strokes.heavy))
      for row in range(1, ledger.steps.len()) {
        layer(x, head + row * pitch, line(length: length, stroke: strokes.thin))
      }
    }
    for (row, nth) in ledger.wires.enumerate() {
      let step = ledger.steps.at(nth)
      let from = (start, middle(nth))
      let to = (sheet - 1.6 * u, middle(row))
      let bend = (start + sheet) / 2
      let paint = if nth == 0 { red } else { black }
      at(0pt, head + nth * pitch, 5 * u, pitch, horizon, sans(8pt, str(nth + 1) + ".", fill: grey))
      at(4.6 * u, head + nth * pitch, start, pitch, horizon, acts(step.acts, side))
      layer(0pt, 0pt, curve(stroke: paint + if nth == 0 { 1.2pt } else { 0.4pt }, curve.move(from), curve.cubic(
        (bend, from.last()),
        (bend, to.last()),
        to,
      )))
      layer(to.first() - 0.5 * u, to.last() - 0.5 * u, circle(radius: 0.5 * u, fill: paint))
      at(sheet + u, head + row * pitch, 10 * u, pitch, horizon, key-marks(step))
      at(column, head + row * pitch, cell - 2 * u, pitch, right + horizon, effects(
        step.effects.first(),
        ledger.fields,
        11.5pt,
      ))
    }
    for standing in ledger.after {
      at(sheet + u, foot, 10 * u, pitch + u, horizon, sign(standing.icon))
      layer(column, foot, block(width: cell, height: pitch + u, stroke: strokes.total, inset: (right: 2 * u), align(
        right + horizon,
        total(standing.cells.first(), 13pt),
      )))
    }
  })
}

// Returns the widths of a table's parts.
// Where the columns have no room, the effects follow the acts, with initials.
#let plan(ledger, width, side) = {
  let count = ledger.columns.len()
  let actors = ledger.steps.map(step => step.names).filter(names => names != ()).dedup()
  let longest = calc.max(0pt, ..ledger.steps.map(step => acts-width(step.acts, side)))
  let widest = calc.max(
    6 * u,
    ..ledger.steps.map(step => step.acts.map(act => acts-width((act,), side) - 0.6 * u)).flatten(),
  )
  let key = if ledger.steps.any(step => step.key != ()) { key-width(ledger) } else { 0pt }
  let slip = ledger.fields.len() * 5.65 * u + 5 * u
  let strips = ledger.fields != () and key + 13 * u + longest + count * slip <= width
  let crowded = ledger.fields != () or ledger.steps.any(step => step.effects.any(all => all.len() > 1))
  let roomy-cell = if strips { slip } else if (
    crowded or ledger.columns.any(column => column.names.len() > 1 or column.won)
  ) { 17 * u } else { 13 * u }
  let full = 13 * u + longest + key + count * roomy-cell
  let name = if actors.len() < 2 { 0pt } else if actors.any(names => names.len() > 1) { 7 * u } else if (
    full <= width or count == 0
  ) { 11 * u } else { 4 * u }
  let entries = ledger
    .steps
    .map(step => step.effects)
    .flatten()
    .filter(effect => effect.kind in ("score", "note", "pay"))
    .map(effect => effect.value)
  let totals = ledger.after.map(standing => standing.cells).flatten().filter(cell => cell != none)
  let digits = calc.max(0, ..(entries + totals).map(entry => str(entry).clusters().len()))
  let cell = calc.min(
    roomy-cell + 3 * u,
    (width - name - key - calc.min(longest, calc.max(widest, 0.36 * width))) / calc.max(count, 1),
  )
  (
    name: name,
    key: key,
    cell: cell,
    strips: strips,
    inline: cell < calc.max(7.5 * u, 1.85 * u * digits + u),
    natural: full + 6 * u,
    side: side,
  )
}

// Returns the cells of one step: who acts, the acts, the key, and the effects in each column.
#let step-cells(ledger, step, plan) = {
  let name = if plan.name > 10 * u { sans(8pt, step.names.join(", "), fill: grey) } else if plan.name > 0pt {
    sans(8pt, initials(step.names), weight: "bold", fill: grey)
  }
  let size = if plan.cell < 13 * u { 10pt } else { 11.5pt }
  if plan.inline {
    let named = ledger
      .columns
      .zip(step.effects)
      .filter(((_, all)) => all != ())
      .map(((column, all)) => {
        (
          h(2 * u, weak: true)
            + box(height: plan.side, baseline: bottom, align(horizon, stack(
              dir: ltr,
              spacing: 0.8 * u,
              column-head(column, short: true),
              effects(all, ledger.fields, size),
            )))
        )
      })
    return (name, acts(step.acts, plan.side) + named.join(), key-marks(step))
  }
  let cells = step
    .effects
    .zip(step.struck)
    .map(((all, struck)) => if plan.strips {
      strip(ledger.fields, struck, all, 5.3 * u)
    } else { effects(all, ledger.fields, size) })
  (name, acts(step.acts, plan.side), key-marks(step), ..cells)
}

// Sets one line of the table.
// It is no `grid`, whose cells Typst would lay out anew for each language and each pass.
#let row(cells, widths, stroke: none) = block(breakable: false, stroke: (bottom: stroke), inset: (y: 0.55 * u), stack(
  dir: ltr,
  ..cells
    .zip(widths)
    .enumerate()
    .map(((x, (cell, width))) => {
      align(horizon, block(width: width, align(if x > 2 { center } else { left }, cell)))
    }),
))

// Sets the steps from `from` to `to`. The first block has what stood before, and the last the totals.
#let steps-block(ledger, from, to, width, plan) = block(width: width, {
  let is-written = ledger.steps.any(step => step.effects.any(all => all != ()))
  // Columns that only name the winner stand once, at the end.
  let columns = if plan.inline or not is-written and to < ledger.steps.len() { () } else { ledger.columns }
  let start = width - columns.len() * plan.cell
  let widths = (plan.name, start - plan.name - plan.key, plan.key) + (plan.cell,) * columns.len()
  let standing(each, style, ..line) = if columns != () {
    row((none, sign(each.icon), none, ..each.cells.map(style)), (start - 5 * u, 5 * u, 0pt) + widths.slice(3), ..line)
  }
  let needs(column) = (
    (if column.won or column.lost { 14 * u } else { 10 * u }) * if column.names.len() > 1 { 1.6 } else { 1 }
  )
  let short = columns.any(column => plan.cell < needs(column))
  if columns != () {
    row((none, none, none, ..columns.map(column => pad(y: 0.7 * u, column-head(column, short: short)))), widths)
    layer(start, 0pt, line(length: width - start, stroke: strokes.heavy))
    v(0.3mm)
  }
  for each in ledger.before.filter(_ => from == 0) {
    standing(each, words => pad(y: u, sans(9pt, words, fill: grey)), stroke: strokes.thin)
  }
  for nth in range(from, to) {
    if nth == ledger.gap { row((pad(y: u, sans(9pt, "…")),), (width,), stroke: strokes.thin) }
    let (name, ..cells) = step-cells(ledger, ledger.steps.at(nth), plan)
    row((block(height: plan.side, align(horizon, name)), ..cells), widths, stroke: strokes.thin)
  }
  for each in ledger.after.filter(_ => to == ledger.steps.len()) {
    standing(each, words => if words != none {
      let size = if plan.cell < 13 * u { 10pt } else { 12pt }
      block(width: calc.min(plan.cell - u, 16 * u), height: plan.side + 0.4 * u, stroke: strokes.total, align(
        horizon,
        total(words, size),
      ))
    })
  }
})

// Draws the slips as they stand in the end, where each step had no room for them.
#let slips(ledger, width) = for (column, struck) in (
  ledger.columns.zip(ledger.steps.last().struck).filter(((column, _)) => column.names != ())
) {
  let side = calc.max(4.3 * u, calc.min(5.3 * u, (width - 5 * u) / ledger.fields.len() - 0.36 * u))
  row(
    (sans(8pt, initials(column.names), weight: "bold", fill: grey), strip(ledger.fields, struck, (), side)),
    (4.5 * u, width - 4.5 * u),
  )
}

// Draws a ledger. A wide one has its steps in blocks side by side. `side` is that of a die.
// A single block may break between its rows.
#let ledger-figure(ledger, width, side, with-slips: true) = block({
  let count = ledger.steps.len()
  let longest = calc.max(..ledger.steps.map(step => acts-width(step.acts, side)))
  if ledger.wires != none and width >= 50 * u and longest < calc.min(width, 80 * u) - 38 * u {
    return wired(ledger, width, side)
  }
  let whole = plan(ledger, width, side)
  let blocks = calc.max(1, calc.min(int((width + 6mm) / (whole.natural + 6mm)), calc.ceil(count / 4), 3))
  let each = (width + 6mm) / blocks - 6mm
  if blocks == 1 and not whole.strips { each = calc.min(each, calc.max(whole.natural + 12 * u, 90 * u)) }
  let per-block = calc.ceil(count / blocks)
  let plan = plan(ledger, each, side)
  let parts = range(0, count, step: per-block).map(from => {
    steps-block(ledger, from, calc.min(from + per-block, count), each, plan)
  })
  if blocks == 1 { parts.first() } else { block(breakable: false, stack(dir: ltr, spacing: 6mm, ..parts)) }
  if with-slips and ledger.fields != () and not plan.strips { slips(ledger, blocks * (each + 6mm) - 6mm) }
})

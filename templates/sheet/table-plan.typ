// Finds the room for a table: which sides and games stand side by side, and how wide and high.

// This passes names on to templates that were exported from release 1, which expect them here.
#import "margin.typ": *

// These are the names that this file itself uses.
#import "../lengths.typ": wide-area, wide-margin-column
#import "../theme.typ": roomy
#import "heading.typ": heading-words
#import "lengths.typ": box-gap, circle-gap, narrow-sheet-margin
#import "margin.typ": margin-height, measure-margin
#import "names.typ": fitted-sides
#import "parts.typ": cell, cell-width, circle-pitch, hand, tally-height, within
#import "working.typ": has-two-lines, least-working-width

// The distance from one box for a throw to the next.
#let throw-pitch = cell.height + box-gap

// The gap between games that stand side by side.
#let game-gap = 5.3mm

// The gap between the columns of teams, and between wide columns.
#let wide-column-gap = 5.3mm

// The distance from one name of a team down to the next.
#let name-pitch = roomy(4.8mm)

// Columns narrower than this are used only where the players need it, never to fit another game.
#let comfortable = 19mm * hand

// A block of columns has at most one side for each `width-per-side` of the page's width.
#let width-per-side = 23mm

// However few play, no column is wider than this.
#let most-column-width = 72mm

// The gap between two rows of boxes, unless a smaller one saves a page.
#let box-row-gap = 1.6mm

// Says whether a row's cells are boxes, and not just lines.
#let is-boxed(row) = row.throws > 0 or row.shape in ("digits", "running", "sum", "working")

// Returns the narrowest that a side's cell in this row may be, with any `room-after` it.
#let least-width(row) = {
  let after-throws = if row.shape == "digits" {
    row.digits * throw-pitch - box-gap
  } else if row.shape == "running" {
    cell-width(row.digits) + cell-width(3) + box-gap
  } else if row.shape == "working" {
    calc.max(least-working-width, cell-width(row.digits + 1))
  } else if row.shape == "tally" and row.limit != none {
    calc.min(row.limit, calc.ceil(row.limit / 4) + 1, 4) * circle-pitch - circle-gap
  } else {
    cell-width(row.digits)
  }
  row.throws * throw-pitch + after-throws + row.at("room-after", default: 0pt)
}

// Returns the lowest that a row may be, if its cells are `width` wide and boxes are `gap` apart.
#let least-height(row, width, gap: box-row-gap) = if row.shape == "tally" {
  // Strokes need more height in a narrow cell.
  let for-strokes = if row.limit == none { 5000mm / (width / 1mm + 180) } else { 0pt }
  calc.max(tally-height(row.limit, width), for-strokes)
} else if has-two-lines(row, width - row.throws * throw-pitch) {
  2 * cell.height + gap
} else if is-boxed(row) {
  cell.height + gap
} else {
  cell.height
}

// Plans how the sides, given by their sizes, and the games share a page's width.
#let plan-for(body, sides, width) = {
  let team = calc.max(..sides)
  let usual = if width > wide-area { wide-margin-column - cell.gap } else { narrow-sheet-margin }
  let margin = measure-margin(body, usual)

  let least = calc.max(cell-width(3), ..body.rows.map(least-width))
  let gap = if team > 1 or least > cell-width(5) { wide-column-gap } else { cell.gap }
  let taken(count, column) = count * (column + gap) - gap + cell.gap

  let most = calc.max(1, int((width - margin.least - cell.gap + gap) / (least + gap)))
  let blocks = calc.ceil(sides.len() / calc.min(most, int(width / width-per-side)))
  let count = calc.ceil(sides.len() / blocks)

  // The margin grows into what comfortable columns leave, and yields to what narrow ones need.
  let left-over = width - taken(count, calc.max(least, comfortable))
  let preferred = within(left-over, usual, calc.max(usual, margin.wanted))
  let edge = calc.max(margin.least, calc.min(preferred, width - taken(count, least)))

  let team-column = calc.max(least, comfortable * calc.min(team, 1.5))
  let game-pitch = taken(count, team-column) - cell.gap + game-gap
  let games = calc.max(1, int((width - edge - cell.gap + game-gap) / game-pitch))
  let run-pitch = margin.wanted + taken(count, least) + game-gap
  let has-box-each = team > 1 and body.rows.any(row => row.throws == team)
  (
    body: body,
    margin: margin,
    // This is the width of the margin.
    edge: edge,
    gap: gap,
    // So many sides stand side by side in each of the `blocks`, which list their sides.
    count: count,
    blocks: range(sides.len()).chunks(count),
    // So many games stand side by side.
    across: if blocks > 1 { 1 } else { games },
    // So many runs of a long table fit side by side, each with a margin of its own.
    beside: calc.max(1, int((width + game-gap) / run-pitch)),
    // Where each partner has a box for a throw, each name starts this much right of the last.
    step: if has-box-each { throw-pitch } else { 0pt },
    team: team,
    fits: margin.least + taken(1, least) <= width,
  )
}

// Returns a row without its boxes for throws and for a running sum.
#let plain-row(row) = (
  ..row,
  throws: 0,
  shape: if row.shape in ("running", "working") { "line" } else { row.shape },
)

// Returns a table's body without one `part`, which is its "boxes" or its "aids".
#let without(body, part) = if part == "boxes" {
  (..body, rows: body.rows.map(plain-row))
} else {
  (..body, aid_head: (), rows: body.rows.map(row => (..row, aid: ())))
}

// Returns the `plan-for` a table, however many pages that takes. Only if not even one column fits
// are parts left out, and `misfits` names them.
#let plan(body, sides, width) = {
  for left-out in ((), ("boxes",), ("aids",), ("boxes", "aids")) {
    let plan = plan-for(left-out.fold(body, without), sides, width)
    if plan.fits { return (..plan, misfits: left-out) }
  }
  (..plan-for(body, sides, width), misfits: ("column",))
}

// Returns the height of a line for the fitted `names`, of which the missing ones are `none`.
#let name-height(names) = {
  let heights = names.filter(name => name != none).map(name => measure(name).height)
  // Without a name, the line needs room for writing one.
  let least = if none in names { 7.2mm * hand } else { roomy(6mm) }
  calc.max(calc.max(0pt, ..heights) + roomy(2.6mm), least)
}

// Returns the height of each row, and last that of the total. `for-words` has what each row's words
// need, a cell is `width` wide, and rows of boxes are `gap` apart.
#let row-heights(rows, for-words, width, gap) = {
  let heights = rows.zip(for-words).map(((row, words)) => {
    if row.shape == "heading" { words } else { calc.max(least-height(row, width, gap: gap), words) }
  })
  (..heights, cell.total)
}

// Returns the measures of a panel: a margin `edge` wide, and `across` games in the rest of `width`.
// Unless it `is-first`, it is for a further game, and prefers given names to whole ones.
#let panel(sides, plan, width, edge, across, is-first) = {
  // Games side by side must stand further apart than their sides.
  let gap = if across > 1 { cell.gap } else { plan.gap }
  let apart = game-gap + calc.min(plan.count - 1, 2) * (plan.gap - gap)
  let game-width = (width - edge - cell.gap + apart) / across - apart
  let column = calc.min((game-width + gap) / plan.count - gap, most-column-width)

  let lines = if plan.team == 1 { 2 } else { 1 }
  let names = fitted-sides(sides, column, step: plan.step, lines: lines, short: not is-first)
  let lead-room = if plan.step > 0pt { 1mm } else { 0pt }

  let for-words = plan.body.rows.map(row => if row.shape == "heading" {
    measure(heading-words(row), width: width).height + roomy(4.6mm)
  } else {
    margin-height(plan.margin.places, edge, row)
  })
  (
    width: width,
    edge: edge,
    across: across,
    column: column,
    names: names,
    gap: gap,
    game-pitch: game-width + apart,
    head: name-height(names.flatten()) + (plan.team - 1) * name-pitch + lead-room,
    heights: row-heights(plan.body.rows, for-words, column, box-row-gap),
    // These are the heights if rows of boxes stand as close as the boxes in a cell do.
    close-heights: row-heights(plan.body.rows, for-words, column, box-gap),
  )
}

// Lays out a figure that goes turn by turn. Short turns share a line, and long ones take several.
#import "../theme.typ": strokes
#import "parts.typ": in-row, player, u, flowed
#import "signs.typ": draw-sign, level

// The gaps between the items of a turn, after a name, and between turns that share a line.
#let item-gap = 4 * u
#let name-gap = 3 * u
#let turn-gap = 6 * u

// The gap above and below the rule between two lines of turns.
#let rule-gap = 1.4 * u

// In a narrower figure, the name stands above a turn that needs the whole width.
#let least-width-for-names = 100 * u

// Draws the `items` of a turn, each after the name that it brings. `own` has a function for each
// kind of part that is no sign, which takes the part and the `width` that it may have.
#let item-cells(items, own, width) = for item in items {
  let body = own.at(item.part.kind, default: draw-sign)(item.part, width)
  if item.names == () {
    (body,)
  } else {
    (flowed((level(player(item.names)), body), width, gap: 2 * u, row-gap: 0pt),)
  }
}

// Sets `lines` below each other, with a thin rule between them.
#let ruled(lines, width) = {
  let rule = pad(y: rule-gap, line(length: width, stroke: strokes.thin))
  block(width: width, align(left, stack(..lines.intersperse(rule))))
}

// Puts neighbouring `turns` into one line while they fit. The line has columns in which most turns
// have room, and a longer turn takes several.
#let shared-lines(turns, width) = {
  let widths = turns.map(turn => measure(turn).width + turn-gap)
  let room = width + turn-gap
  let usual = widths.sorted().at(int(widths.len() / 2))
  let fitting = calc.max(1, int(room / usual))
  let columns = calc.ceil(turns.len() / calc.ceil(turns.len() / fitting))
  if columns == 1 { return turns }

  let lines = ((),)
  let used = 0
  for (turn, needed) in turns.zip(widths) {
    let span = calc.min(columns, calc.ceil(needed / room * columns))
    if used + span > columns {
      lines.push(())
      used = 0
    }
    lines.last().push(grid.cell(colspan: span, turn))
    used += span
  }
  lines.map(cells => grid(columns: (1fr,) * columns, column-gutter: turn-gap, ..cells))
}

// Says whether an item would be a riddle at the start of a row: a sum of worths, a verdict, or a
// change in what a player holds.
#let is-attached(item) = {
  let part = item.part
  let is-sum = part.kind == "working" and part.marks == ()
  let is-change = part.kind == "payment" and part.other.kind == "untold"
  item.names == () and (is-sum or is-change or part.kind == "verdict")
}

// Returns how long `cells` are in one row.
#let row-length(cells) = cells.map(cell => measure(cell).width + item-gap).sum() - item-gap

// Parts `cells`, one for each of the `items`, wherever play goes on after an entry or a payment.
// What is attached joins the cell before it, if both fit into `width`.
#let steps(items, cells, width) = {
  let steps = ((),)
  let is-settled = false
  for (item, cell) in items.zip(cells) {
    let is-act = item.part.kind in ("throw", "link") or item.part.at("said", default: ()) != ()
    if is-settled and is-act {
      steps.push(())
      is-settled = false
    }
    if is-attached(item) and steps.last() != () {
      cell = flowed((steps.last().pop(), cell), width, gap: 2.5 * u, row-gap: 0pt)
    }
    steps.last().push(cell)
    is-settled = is-settled or item.part.kind in ("entry", "payment", "fields", "working")
  }
  steps
}

// Widens the throws with which the turns begin, so that they stand below each other. `rows` has the
// cells of each of the `turns`. They stay as they are if one would no longer fit into `width`.
#let in-columns(turns, rows, width) = {
  let leading-throws(turn) = {
    let other = turn.items.position(item => item.part.kind != "throw")
    if other == none { turn.items.len() } else { other }
  }
  let count = calc.min(..turns.map(leading-throws))
  if count < 2 { return rows }

  let widths = range(count).map(nth => calc.max(..rows.map(cells => measure(cells.at(nth)).width)))
  let widened = rows.map(cells => {
    widths.zip(cells).map(((width, cell)) => block(width: width, cell)) + cells.slice(count)
  })
  if widened.all(cells => row-length(cells) <= width) { widened } else { rows }
}

// Draws the `turns` of a figure into `width`. `own` is as for `item-cells`.
#let turn-lines(turns, own, width) = context {
  if turns == () { return }
  let name(turn) = if turn.names != () { level(player(turn.names)) }
  let name-width = calc.max(..turns.map(turn => measure(name(turn)).width)) + name-gap
  let beside = width - name-width

  let flow(turn, cells, room) = {
    let lay(cells) = flowed(cells, room, gap: item-gap, row-gap: 2 * u)
    lay(steps(turn.items, cells, room).map(lay))
  }
  let draw((turn, cells)) = {
    if width < least-width-for-names and row-length(cells) > beside {
      let cells = item-cells(turn.items, own, width)
      stack(spacing: 1.5 * u, player(turn.names), flow(turn, cells, width))
    } else {
      in-row((block(width: name-width, name(turn)), flow(turn, cells, beside)), 0pt, top)
    }
  }
  let rows = in-columns(turns, turns.map(turn => item-cells(turn.items, own, beside)), beside)
  ruled(shared-lines(turns.zip(rows).map(draw), width), width)
}

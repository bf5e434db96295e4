// Lays out a figure that goes turn by turn. Short turns share a line, and long ones take several.
#import "../theme.typ": strokes
#import "parts.typ": flowed, in-row, player, u
#import "signs.typ": draw-sign, level
#import "turn-columns.typ": shared-lines

// The gaps between the steps of a turn, between items, before an attached one, and after a name.
#let step-gap = 6 * u
#let item-gap = 4 * u
#let attached-gap = 2.5 * u
#let name-gap = 3 * u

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
  block(width: width, align(top + left, stack(..lines.intersperse(rule))))
}

// Says whether an item would be a riddle at the start of a row: a sum of worths, an entry, a
// verdict, or a change in what a player holds.
#let is-attached(item) = {
  let part = item.part
  let is-sum = part.kind == "working" and part.marks == ()
  let is-change = part.kind == "payment" and part.other.kind == "untold"
  item.names == () and (is-sum or is-change or part.kind in ("entry", "verdict"))
}

// Returns the gap before each of the `items` of a turn. A step begins wherever play goes on after
// an entry or a payment.
#let gaps-before(items) = {
  let is-settled = false
  for (nth, item) in items.enumerate() {
    let is-act = item.part.kind in ("throw", "link") or item.part.at("said", default: ()) != ()
    if nth == 0 {
      (0pt,)
    } else if is-settled and is-act {
      (step-gap,)
      is-settled = false
    } else {
      (if is-attached(item) { attached-gap } else { item-gap },)
    }
    is-settled = is-settled or item.part.kind in ("entry", "payment", "fields", "working")
  }
}

// Parts `cells`, one for each of the `items`, into steps. What is attached joins the cell before it,
// if both fit into `width`.
#let steps(items, cells, width) = {
  let steps = ((),)
  for (gap, cell) in gaps-before(items).zip(cells) {
    if gap == step-gap { steps.push(()) }
    if gap == attached-gap {
      cell = flowed((steps.last().pop(), cell), width, gap: gap, row-gap: 0pt)
    }
    steps.last().push(cell)
  }
  steps
}

// Returns how long a `row` is, which has the `widths` of its cells and the `gaps` before them.
#let row-length(row) = row.widths.sum() + row.gaps.sum()

// Widens the gaps after the throws with which the turns begin, so that the next stand below each
// other. The `rows` stay as they are if one would no longer fit into `width`.
#let in-columns(rows, width) = {
  let leading-throws(row) = {
    let other = row.items.position(item => item.part.kind != "throw")
    if other == none { row.items.len() } else { other }
  }
  let count = calc.min(..rows.map(leading-throws))
  if count < 2 { return rows }

  let widest = range(count - 1).map(nth => calc.max(..rows.map(row => row.widths.at(nth))))
  let widened = rows.map(row => {
    for (nth, most) in widest.enumerate() { row.gaps.at(nth + 1) += most - row.widths.at(nth) }
    row
  })
  if widened.all(row => row-length(row) <= width) { widened } else { rows }
}

// Sets the `cells` of a turn's `items` in as many rows of `width` as they need.
#let in-rows(items, cells, width) = {
  let lay(cells) = flowed(cells, width, gap: item-gap, row-gap: 2 * u)
  flowed(steps(items, cells, width).map(lay), width, gap: step-gap, row-gap: 2 * u)
}

// Draws the `turns` of a figure into `width`. `own` is as for `item-cells`.
#let turn-lines(turns, own, width) = context {
  if turns == () { return }
  let name(turn) = if turn.names != () { level(player(turn.names)) }
  let name-width = calc.max(..turns.map(turn => measure(name(turn)).width)) + name-gap
  let beside = width - name-width

  let measured(turn) = {
    let cells = item-cells(turn.items, own, beside)
    let widths = cells.map(cell => measure(cell).width)
    (..turn, cells: cells, widths: widths, gaps: gaps-before(turn.items))
  }
  let draw(row) = {
    let head = block(width: name-width, name(row))
    if row-length(row) <= beside {
      block(breakable: false, stack(dir: ltr, head, ..row.gaps.zip(row.cells).flatten()))
    } else if width < least-width-for-names {
      let cells = item-cells(row.items, own, width)
      stack(spacing: 1.5 * u, player(row.names), in-rows(row.items, cells, width))
    } else {
      in-row((head, in-rows(row.items, row.cells, beside)), 0pt, top)
    }
  }
  let drawn = in-columns(turns.map(measured), beside).map(row => (
    body: draw(row),
    length: name-width + row-length(row),
    has-dice: row.items.any(item => item.part.kind in own),
    begins-round: row.begins_round,
  ))
  ruled(shared-lines(drawn, width), width)
}

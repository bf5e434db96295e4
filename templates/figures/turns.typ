// Lays out a figure that goes turn by turn. Short turns share a line, and long ones take several.
#import "../theme.typ": strokes
#import "parts.typ": player, u, wrapped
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
    (wrapped((level(player(item.names)), body), width, gap: 2 * u, row-gap: 0pt),)
  }
}

// Sets `lines` below each other, with a thin rule between them.
#let ruled(lines, width) = {
  let rule = pad(y: rule-gap, line(length: width, stroke: strokes.thin))
  block(width: width, align(left, stack(..lines.intersperse(rule))))
}

// Puts neighbouring turns into one line while they fit, each in a whole number of equal columns.
#let shared-lines(turns, width) = {
  let widths = turns.map(turn => measure(turn).width + turn-gap)
  let room = width + turn-gap
  let fitting = calc.max(1, int(room / calc.max(..widths)))
  if fitting == 1 { return turns }

  let columns = calc.ceil(turns.len() / calc.ceil(turns.len() / fitting))
  turns.chunks(columns).map(row => grid(columns: (1fr,) * columns, column-gutter: turn-gap, ..row))
}

// Draws the `turns` of a figure into `width`. `own` is as for `item-cells`.
#let turn-lines(turns, own, width) = context {
  if turns == () { return }
  let name(turn) = if turn.names != () { level(player(turn.names)) }
  let name-width = calc.max(..turns.map(turn => measure(name(turn)).width)) + name-gap
  let beside = width - name-width

  let flow(turn, room) = {
    wrapped(item-cells(turn.items, own, room), room, gap: item-gap, row-gap: 2 * u)
  }
  let draw(turn) = {
    let is-cramped = width < least-width-for-names and measure(flow(turn, 9 * width)).width > beside
    if is-cramped {
      stack(spacing: 1.5 * u, player(turn.names), flow(turn, width))
    } else {
      grid(columns: (name-width, auto), name(turn), flow(turn, beside))
    }
  }
  ruled(shared-lines(turns.map(draw), width), width)
}

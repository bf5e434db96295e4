// The boxes for strokes on a slip. They stand beside the circles, or under them if they need the
// width.
#import "../icons.typ": marks
#import "../theme.typ": layer, red, roomy, strokes
#import "lengths.typ": field-gap, tolerance
#import "margin.typ": words-of
#import "parts.typ": cell, hand, inside, tally-space

// The least size of a tally with the gap under it, and the room each side of its caption.
#let tally-room = (width: 24mm, height: 14mm * hand)
#let caption-inset = 1.5mm

// A tally keeps at least the first of these widths for strokes. Under the circles, tallies stand
// side by side if each keeps the second.
#let least-stroke-width = 12mm * hand
#let ample-stroke-width = 20mm * hand

// Returns the width that a caption may take in a tally of `width`.
#let caption-room(width) = width - 2 * caption-inset - least-stroke-width

// Sets what says what a tally counts: its key, its words and its aids.
#let tally-caption(row) = {
  let parts = ()
  if row.key != () { parts.push(marks(row.key, 15pt, weight: "bold", paint: red)) }
  if words-of(row) != none { parts.push(words-of(row)) }
  parts += row.aid.map(aid => marks(aid, 9pt))
  grid(columns: calc.max(1, parts.len()), column-gutter: caption-inset, align: horizon, ..parts)
}

// Plans the tallies of one game, in fields of `width` whose circles start at `indent`. Together they
// need a `width` and a `height`, with so many `across`. They stand `under` the circles, or else take
// `beside` from their width.
#let tally-plan(tallies, width, indent) = {
  if tallies == () { return (width: 0pt, height: 0pt, across: 1, beside: 0pt, under: false) }

  let captions = tallies.map(tally-caption)
  let widest = calc.max(..captions.map(caption => measure(caption).width))
  let narrow = calc.max(tally-room.width, width / 5)
  let under = widest + 2 * caption-inset + least-stroke-width > narrow
  let whole = if under { width - indent } else { narrow }
  let ample-pitch = widest + 2 * caption-inset + ample-stroke-width + cell.gap
  let across = calc.clamp(int((whole + cell.gap) / ample-pitch), 1, tallies.len())

  let room = caption-room((whole + cell.gap) / across - cell.gap)
  let highest = calc.max(..captions.map(caption => measure(caption, width: room).height))
  let pitch = calc.max(tally-room.height, highest + roomy(3mm) + field-gap)
  (
    width: whole,
    height: calc.ceil(tallies.len() / across) * pitch,
    across: across,
    beside: if under { 0pt } else { narrow + cell.gap },
    under: under,
  )
}

// Draws a box for strokes after its `caption`, with `count` of them made.
#let tally-box(caption, width, height, count) = {
  let caption-width = calc.min(measure(caption).width + tolerance, caption-room(width))
  let indent = caption-width + 2 * caption-inset
  block(width: width, height: height, stroke: strokes.field, {
    inside(caption-inset, 0pt, caption-width, height, horizon, caption)
    layer(indent, 0pt, tally-space(none, width - indent, height, count))
  })
}

// Draws one game's tallies as planned, in `height`, with the strokes of `side` unless it is `none`.
#let tally-boxes(tallies, plan, height, side) = for (at, row) in tallies.enumerate() {
  let column-pitch = (plan.width + cell.gap) / plan.across
  let row-pitch = height / calc.ceil(tallies.len() / plan.across)
  let x = calc.rem(at, plan.across) * column-pitch
  let y = calc.quo(at, plan.across) * row-pitch + field-gap / 2

  let written = if side != none { row.entries.at(side) }
  let count = if written == none { 0 } else { written.count }
  layer(x, y, tally-box(tally-caption(row), column-pitch - cell.gap, row-pitch - field-gap, count))
}

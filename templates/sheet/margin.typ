// The margin column of a table: each row's key, its words, and the aids that do the arithmetic.
#import "parts.typ": *

#let between = if large { 2mm } else { 0.5mm }

// What the flag and the numbers of the games take, over the keys.
#let flag-room = if large { 21.6mm } else { 12.4mm }

#let key-of(row) = marks(row.key, 18pt, weight: "bold", die-size: 6.4mm * hand, icon-size: 4.4mm)

// A row's label in each language, with its hint.
#let words-of(row) = if row.hint != () {
  set par(leading: leading(1.1))
  row.hint.enumerate().map(((at, hint)) => sans(9pt, {
    if at < row.label.len() { text(weight: if at == 0 { "bold" } else { "semibold" }, row.label.at(at) + " ") }
    text(fill: grey, hint)
  })).join(linebreak())
} else if row.label != () {
  set par(leading: leading(1.1))
  in-all-bold(9pt, row.label)
}

#let widest(items) = calc.max(0pt, ..items.dedup().map(item => measure(item).width))

// The aids in columns, in type of `size`. A row with fewer than all columns spans them.
#let aid-columns(body, size) = {
  let die-size = if size > 9pt { 7.4mm } else { roomy(4.1mm) }
  let rows = body.rows.map(row => row.aid.map(aid => marks(aid, size, die-size: die-size)))
  let heads = body.aid_head.map(aid => marks(aid, 9pt, paint: grey, die-size: roomy(4.1mm)))
  let count = calc.max(heads.len(), ..rows.map(array.len))
  let full = (heads, ..rows).filter(row => row.len() == count)
  let widths = range(count).map(at => widest(full.map(row => row.at(at))))
  let spanning = widest(rows.filter(row => row.len() in range(1, count)).map(row => row.join(h(1mm))))
  let pad = if size > 9pt { 2.4mm } else { between }
  let least = calc.max(spanning, widths.sum(default: 0pt) + pad * calc.max(0, count - 1))
  (rows: rows, heads: heads, widths: widths, least: least)
}

// Measures the margin of a table. `least` is the width that it cannot do without, and
// `wanted` the one at which its words read well.
#let measure-margin(body, usual) = {
  let rows = body.rows.filter(row => row.shape != "heading")
  let keys = widest(rows.map(row => row.key).dedup().map(key => key-of((key: key))))
  let indent = if keys > 0pt { keys + 2.6mm } else { 0pt }
  let aids = if body.rows.all(row => row.aid.len() <= 3) { aid-columns(body, 12pt) }
  if aids == none or indent + aids.least > usual { aids = aid-columns(body, 9pt) }
  if aids.heads != () { indent = calc.max(indent, flag-room) }
  let words = rows.map(words-of).filter(words => words != none)
  let both = if rows.any(row => row.label + row.hint != () and row.aid != ()) { aids.least + 2mm } else { 0pt }
  let longest = widest(rows.map(row => (row.label + row.hint).map(words => words.split(" ")))
    .flatten()
    .dedup()
    .map(word => sans(9pt, word + " ·", weight: "bold")))
  let least = calc.max(flag-room, indent + aids.least, if words != () {
    indent + both + calc.max(longest, roomy(22mm))
  } else { 0pt })
  let hinted = rows.any(row => row.hint != ())
  let wanted = indent + both + calc.min(widest(words) * if hinted { 1.01 } else { 0.62 }, roomy(62mm))
  let (rows, heads, ..measures) = aids
  (places: (indent: indent, aids: measures), aids: rows, heads: heads, least: least, wanted: calc.max(least, wanted))
}

// Sets aids into their columns, in a row of `height`.
#let aids-in(margin, width, height, items) = if items != () {
  let (indent, aids) = margin
  if items.len() == 1 or items.len() < aids.widths.len() {
    return inside(indent, 0pt, width - indent + 0.1mm, height, left + horizon, items.join(h(1mm)))
  }
  let gap = calc.min(6mm, (width - indent - aids.widths.sum()) / (aids.widths.len() - 1))
  // Numbers under dice are centred on them; others line up by their last digit.
  let side = if gap < roomy(2mm) { center } else { right }
  let columns = items.zip(aids.widths).map(((item, column)) => {
    block(width: column + 0.01mm, height: height, align(side + horizon, item))
  })
  layer(width - aids.widths.sum() - gap * (items.len() - 1), 0pt, stack(dir: ltr, spacing: gap, ..columns))
}

// The width that a row's words have, and where they start.
#let word-room(margin, width, row) = {
  let start = if row.key == () { 0pt } else { margin.indent }
  (start, width - start - if row.aid == () { 0pt } else { margin.aids.least + 2mm })
}

#let margin-height(margin, width, row) = {
  let words = words-of(row)
  if words == none { 0pt } else { measure(words, width: word-room(margin, width, row).last()).height + roomy(3mm) }
}

// The margin of a row, with its `aids` as they were measured.
#let margin-row(margin, width, height, row, aids) = block(width: width, height: height, stroke: (bottom: strokes.thin), {
  let words = words-of(row)
  if words == none { aids-in(margin, width, height, aids) } else {
    let (start, room) = word-room(margin, width, row)
    inside(start, 0pt, room, height, horizon, words)
    if aids != () { inside(0pt, 0pt, width, height, horizon + right, aids.join(h(1mm))) }
  }
  align(horizon, key-of(row))
})

// The margin beside the totals: the sign, and the word in as many languages as have room.
#let margin-total(width, height, name, words) = block(width: width, height: height, {
  layer(0pt, height / 2 - 2.8mm, icon(name, size: 5.6mm))
  let room = width - 8.2mm
  let fits(words) = {
    let longest = widest(words.map(word => sans(9pt, word + " ·", weight: "bold")))
    longest <= room and measure(in-all-bold(9pt, words), width: room).height <= height - 2mm
  }
  let shown = (words, words.slice(0, 1)).find(fits)
  if shown != none { inside(8.2mm, 0pt, room, height, horizon, in-all-bold(9pt, shown)) }
})

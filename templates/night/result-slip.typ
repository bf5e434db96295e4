// The slip on which a table hands in the result of a round.
#import "../icons.typ": marks
#import "../lengths.typ": fact-icon-side, fact-size, foot-size, wide-area
#import "../sheet/lengths.typ": head-lift
#import "../sheet/names.typ": fitted-sides
#import "../sheet/parts.typ": cell, cell-width, known-as
#import "../theme.typ": area, grey, in-all, in-language, ink, large, red, roomy, sans, strokes
#import "long-text.typ": on-one-line
#import "signs.typ": sign-side, starter-sign

// The words stand beside the names where the page is wide for its type, and otherwise over them.
#let are-words-beside = area.width > wide-area and not large

// The width of the words, the gap after them, and the width of the names with their boxes.
#let words-width = if are-words-beside { 76mm } else { area.width }
#let words-gap = 6mm
#let list-width = if are-words-beside { area.width - words-width - words-gap } else { area.width }

// The width of a box, and the gap between those of two sides.
#let box-width = cell-width(if are-words-beside { 4 } else { 6 })
#let box-gap = 1mm

// Names are indented this much, for the sign of who starts.
#let sign-room = sign-side + 1.6mm

// The gap between the names of partners, and that between the lines of the words.
#let partner-gap = roomy(2mm)
#let line-gap = roomy(3mm)

// Where a slip is longer than a page, at least so many sides go on to the next.
#let least-sides-overleaf = 4

// Sets the round and table, the game and how often it is played, what to write, and the event.
#let slip-words(slip, occasion, words) = block(width: words-width, {
  let first = slip.head.texts.first()
  let plays = ((icon: "flag"), (text: " " + str(slip.plays) + "×"))

  grid(
    columns: (1fr, auto),
    align: bottom,
    sans(11pt, slip.tag, weight: "bold", fill: red),
    marks(plays, fact-size, weight: "semibold", icon-size: fact-icon-side),
  )
  block(above: line-gap, sans(15pt, first.title, weight: if ink { "bold" } else { "black" }))
  if occasion != none {
    block(above: line-gap, on-one-line(occasion, words-width, sans.with(foot-size, fill: grey)))
  }
  for (at, (language, rule)) in slip.head.texts.zip(slip.rule).enumerate() {
    let weight = if at == 0 { "semibold" } else { "regular" }
    block(above: line-gap, in-language(language.lang, sans(9pt, rule, weight: weight)))
  }
})

// Sets a word in each language, one under the other.
#let column-words(words) = {
  let (first, ..others) = words.dedup()
  sans(9pt, first, weight: "bold")
  for word in others { linebreak() + sans(9pt, word, fill: grey) }
}

// Sets what stands over a side's names and over each of its boxes, or those themselves.
#let slip-row(names, boxes, ..style) = grid(
  columns: (1fr,) + (box-width,) * boxes.len(),
  column-gutter: cell.gap,
  ..style,
  names,
  ..boxes,
)

// Draws a box to write in. That for a total is red, as on a sheet.
#let result-box(word, height) = known-as("digits-2", block(
  width: box-width,
  height: height,
  stroke: if word == "total" { strokes.total } else { strokes.field },
))

// Sets the `names` of a side, with its `boxes`. `sign` stands before the first name.
#let side-row(names, sign, boxes) = {
  let listed = stack(spacing: partner-gap, ..names.map(name => [#name]))
  let height = calc.max(cell.height, measure(listed).height + 2 * partner-gap)
  let named = block(width: 100%, height: height, stroke: (bottom: strokes.thin), {
    place(horizon, dx: sign-room, listed)
    // The sign stands level with the first name.
    let lift = (measure(listed).height - measure([#names.first()]).height) / 2
    place(horizon, dy: -lift, sign)
  })
  slip-row(named, boxes.map(word => result-box(word, height)))
}

// Sets the names in the order of their seats, with the boxes of each side.
#let slip-list(slip, words) = block(width: list-width, {
  let title = sans(11pt, in-all(words.result), weight: "bold")
  let key = [#starter-sign#h(1.6mm)#sans(9pt, in-all(words.starter), fill: grey)]
  let headings = slip.boxes.map(word => column-words(words.at(word)))
  let heading = slip-row(stack(spacing: line-gap, title, key), headings, align: bottom)
  let underlined = block(inset: (bottom: head-lift), stroke: (bottom: strokes.heavy), heading)
  block(sticky: true, breakable: false, underlined)

  let name-width = list-width - slip.boxes.len() * (box-width + cell.gap) - sign-room
  let sides = fitted-sides(slip.sides, name-width)
  for (at, names) in sides.enumerate() {
    let stays-with-next = at + 1 < sides.len() and at + least-sides-overleaf >= sides.len()
    let row = side-row(names, if at == 0 { starter-sign }, slip.boxes)
    block(breakable: false, sticky: stays-with-next, inset: (top: box-gap), row)
  }
})

// Sets a slip. Call it in a `context`.
#let result-slip(slip, occasion, words) = {
  let about = slip-words(slip, occasion, words)
  let list = slip-list(slip, words)
  if are-words-beside {
    grid(columns: 2, column-gutter: words-gap, about, list)
  } else {
    about + block(above: 2 * line-gap, list)
  }
}

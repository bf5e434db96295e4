// What both pages of a worksheet are made of: a head, and numbered steps.
#import "../head.typ": emblem, fitted-title
#import "../icons.typ": die, die-body
#import "../theme.typ": ink, leading, red, roomy, sans, strokes

// The side of the emblem's dice, the room that they may take together, and the gap between two.
#let emblem-side = 17.4mm
#let emblem-width = 36.4mm
#let emblem-gap = 1.6mm

// The title starts this far from the left, and has this much space over and under it.
#let title-indent = 42mm
#let over-title = 0.4mm
#let under-title = 4.6mm

// The type sizes of the line under the title, of a step's head and words, and of a row's label.
#let subtitle-size = 11.5pt
#let head-size = 12.5pt
#let words-size = 10.5pt
#let label-size = 10.5pt

// The number on a die without pips is this share of its side, and in large print at least 16 pt.
#let face-share = 0.62

// The gap after a step's words in the margin column, and under them where they stand above.
#let beside-words = 4.5mm
#let under-words = roomy(3mm)

// The space over and under the line that parts two steps.
#let around-rule = roomy(2.8mm)

// The distance between the lines to write an answer on.
#let answer-pitch = roomy(9mm)

// Draws a die with pips or a number. The first of several is filled, so that they can be told apart.
#let numbered-die(face, side, has-pips, fill) = if has-pips {
  die(face, size: side, fill: fill)
} else {
  let paint = if fill == none { black } else { white }
  let number = sans(calc.max(8pt, face-share * side), str(face), weight: "bold", fill: paint)
  die-body(side, fill, align(center + horizon, number))
}

// Draws the picture beside the title.
#let worksheet-emblem(picture) = if "marks" in picture {
  emblem(picture.marks, emblem-side, emblem-width)
} else {
  let (faces, has_pips) = picture.dice
  let side = calc.min(emblem-side, (emblem-width + emblem-gap) / faces.len() - emblem-gap)
  let fill-of(at) = if at == 0 and not ink { red }
  let dice = faces.enumerate().map(((at, face)) => numbered-die(face, side, has_pips, fill-of(at)))
  stack(dir: ltr, spacing: emblem-gap, ..dice)
}

// Sets the head of a page: the emblem, and beside it a title, a line under that, and `more`.
#let page-head(plan, picture, title, subtitle, more: none) = {
  let width = plan.width - title-indent
  grid(columns: (title-indent, width), worksheet-emblem(picture), {
    v(over-title)
    fitted-title(title, width)
    v(under-title)
    block(par(sans(subtitle-size, subtitle, weight: "semibold")))
    more
  })
}

// Draws the line between two steps.
#let step-rule = block(
  width: 100%,
  inset: (y: around-rule),
  sticky: true,
  line(length: 100%, stroke: strokes.field),
)

// Sets the head of a step, after its `number` if it has one.
#let step-head(number, words) = {
  let prefix = if number != none { str(number) + h(0.45em) }
  sans(head-size, prefix + words, weight: "bold", fill: red)
}

// Sets `body` in the type of a step's words.
#let in-words(body) = sans(words-size, {
  set par(leading: leading(1.25), spacing: leading(1.7))
  body
})

// Sets a step's head and words as one paragraph across the page.
#let words-above(number, step) = block(
  width: 100%,
  sticky: true,
  inset: (bottom: under-words),
  in-words(par(step-head(number, step.head) + h(0.8em) + step.paragraphs.join(" "))),
)

// Sets a step: its words in the margin column with `aside` under them, or else above its `body`.
// `clearance` is the room that the body needs before its first column.
#let step(plan, number, step, body, aside: none, clearance: 0mm) = {
  if not plan.has-margin { return block(breakable: false, words-above(number, step) + body) }

  let words = block(width: plan.indent - beside-words - clearance, in-words({
    par(step-head(number, step.head))
    for paragraph in step.paragraphs { par(paragraph) }
  }))
  block(breakable: false, grid(
    columns: (0mm, plan.width),
    block(width: plan.indent, words + aside),
    grid.cell(align: horizon, body),
  ))
}

// Sets a row with its `label`: in the margin column, or else above it.
#let labelled(plan, label, row) = {
  let words = sans(label-size, label, weight: "semibold")
  if not plan.has-margin { return block(inset: (bottom: roomy(2mm)), words) + row }
  grid(columns: (0mm, plan.width), align: left + horizon, box(width: plan.indent, words), row)
}

// Sets a question with so many lines for its answer.
#let question(plan, number, words, lines) = {
  let answer-line = block(width: 100%, height: answer-pitch, stroke: (bottom: strokes.thin))
  let indent = if plan.has-margin { plan.indent } else { 0mm }
  step(plan, number, words, pad(left: indent, answer-line * lines))
}

// Returns the length that lies `share` of the way from the least of `lengths` to the most.
#let between((least, most), share) = least + share * (most - least)

// Returns the largest share from 0 to 1 at which `body-at(share)` fits a page, or `none`.
#let fitting-share(plan, body-at) = {
  let fits(share) = measure(body-at(share), width: plan.width).height <= plan.height
  if not fits(0) { return none }
  if fits(1) { return 1 }

  let share = 0
  for gain in (1 / 2, 1 / 4, 1 / 8, 1 / 16, 1 / 32) {
    if fits(share + gain) { share += gain }
  }
  share
}

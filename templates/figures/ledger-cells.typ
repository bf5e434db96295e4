// The signs of a ledger: what a player does, the heads of its columns, and the values in its cells.
#import "../icons.typ": icon, marks, pen
#import "../lengths.typ": die-rounding
#import "../theme.typ": blue, grey, handwriting, ink, layer, red, sans, serif, sized, strokes, tint
#import "overlay.typ": overlay
#import "parts.typ": abreast, centred-column, dotted, figure-die, lost, name-size, u

// The type sizes of a value, and of the marks among a player's acts.
#let value-size = 12pt
#let act-size = 11pt

// The sides of a die, of a pictogram, of a field that is crossed off, and of one over a column.
#let die-side = 6.4 * u
#let sign-side = 3.8 * u
#let struck-side = 5.6 * u
#let head-field-side = 6.2 * u

// The height of a cell.
#let cell-height = 8 * u

// The gap between dice, and that between acts.
#let die-gap = 0.7 * u
#let act-gap = 2 * u

// A throw that takes more than this share of the figure's width may break into groups of so many.
#let most-throw-share = 0.5
#let dice-per-group = 3

// A cell counts its struck fields if they are more than this.
#let most-struck = 3

// The fill of a die of the other colour.
#let shade = luma(if ink { 88% } else { 80% })

// Sets marks at the size of an act.
#let act-marks(runs, weight: "regular") = box(marks(
  runs,
  act-size,
  weight: weight,
  die-size: 4.4 * u,
  icon-size: sign-side,
))

// Draws one die of a throw. It is filled if it was picked, or lies there from the throw before.
#let thrown(die) = {
  let first = die.face.at(0, default: (die: 0))
  let face = if die.face.len() <= 1 and "die" in first { first.die } else { die.face }
  let counts = die.picked or die.held
  let drawn = figure-die(face, state: if counts { "counts" } else { "plain" }, side: die-side)
  if not die.grey { return drawn }
  box(outset: 0.5 * u, radius: die-rounding * die-side + 0.5 * u, fill: shade, drawn)
}

// Returns a throw in parts that stay together: its dice, and their sum if the rules add them.
#let throw(act, width) = {
  let size = calc.max(dice-per-group, int(most-throw-share * width / (die-side + die-gap)))
  if act.dice.len() > size { size = dice-per-group }
  let groups = if act.dice == () { ((),) } else { act.dice.map(thrown).chunks(size) }
  if act.secret { groups.first().insert(0, icon("cup", size: sign-side)) }
  if act.sum != none {
    let sum = sans(act-size, "\u{2009}= ") + sans(act-size, str(act.sum), weight: "bold")
    groups.last().push(box(sum))
  }
  groups.map(group => abreast(gap: die-gap, ..group))
}

// Sets what a player decides in a bubble that is as high as a die. A word is left to the caption.
#let said(runs) = box(
  height: die-side - 0.6 * u,
  inset: (x: 1.8 * u),
  radius: (rest: 2.9 * u, bottom-left: 0pt),
  stroke: strokes.field,
  align(horizon, act-marks(if runs == () { ((text: "…"),) } else { runs }, weight: "bold")),
)

// Returns the acts of a step in parts, between which a line of `width` may break.
#let act-parts(acts, width) = {
  let parts(act) = if act.kind == "throw" {
    throw(act, width)
  } else if act.kind == "choice" {
    (said(act.marks),)
  } else if act.kind == "working" {
    (act-marks(act.marks),)
  } else if act.success {
    (icon("tick", size: 0.7 * die-side),)
  } else {
    (lost(0.7 * die-side),)
  }
  acts.map(parts).flatten()
}

// Draws a field round its marks, which is widened for those that need more than `side`.
#let field(runs, side, size, shape: "circle", ..look) = context {
  let inside = box(marks(runs, size, weight: "bold", die-size: 0.62 * side, icon-size: 0.62 * side))
  box(
    width: calc.max(side, measure(inside).width + 0.8 * u),
    height: side,
    radius: if shape == "circle" { side / 2 } else { 0.15 * side },
    ..look,
    align(center + horizon, inside),
  )
}

// Draws a field of the sheet that has just been crossed off, or is open again.
#let struck-field(runs, kind) = box(if kind == "restored" {
  field(runs, struck-side, 8.5pt, stroke: 0.9pt + red, fill: tint(red))
} else {
  let stroke = line(start: (0pt, struck-side), end: (struck-side, 0pt), stroke: pen(blue, 0.9pt))
  place(center + horizon, stroke)
  field(runs, struck-side, 8.5pt, stroke: 0.6pt + black)
})

// Draws the value of a cell.
#let value(cell) = if cell.kind == "score" {
  handwriting(value-size, cell.value)
} else if cell.kind == "counters" {
  handwriting(value-size, if cell.value > 0 { "+" } + str(cell.value))
} else if cell.kind == "note" {
  serif(value-size, "(" + cell.value + ")", style: "italic", fill: grey)
} else if cell.kind == "strokes" {
  let stroke = line(start: (0pt, 4.4 * u), end: (0.7 * u, 0pt), stroke: pen(blue, 1pt))
  abreast(gap: 0.7 * u, ..(stroke,) * cell.value)
} else if cell.kind == "out" {
  box({
    icon("pawn", size: 4.6 * u)
    place(center + horizon, overlay(lost(6.4 * u)))
  })
} else if cell.value.len() > most-struck {
  abreast(handwriting(value-size, str(cell.value.len()) + " ×"), struck-field((), cell.kind))
} else {
  abreast(gap: 0.4 * u, ..cell.value.map(runs => struck-field(runs, cell.kind)))
}

// Sets `names` one under the other, after the pictogram `sign` if there is one.
#let named(names, sign) = if names != () {
  let lines = names.map(name => box(sans(name-size, name, weight: "bold")))
  abreast(if sign != none { icon(sign, size: sign-side) }, stack(spacing: u, ..lines))
}

// Draws the head of a column: a side's names after `sign` and what it owns, the pot, or a field.
// `arrange` puts the names and what is owned together.
#let column-head(column, sign, arrange: centred-column) = if column.kind == "pot" {
  icon("pot", size: 5.4 * u)
} else if column.kind != "field" and column.key == () {
  named(column.names, sign)
} else if column.kind != "field" {
  let owned = box(marks(column.key, act-size, die-size: die-side, icon-size: sign-side))
  arrange(gap: u, named(column.names, sign), pad(y: 2 * u, owned))
} else if column.shape == "none" {
  box(marks(column.key, act-size, weight: "bold", die-size: 5.4 * u, icon-size: 5 * u))
} else {
  field(column.key, head-field-side, 10pt, shape: column.shape, stroke: 0.6pt + black)
}

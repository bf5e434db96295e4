// The figure `chain`: one operation a die and, under it, the options that are still open.
#import "../theme.typ": ink, red, sans, strokes, tint
#import "parts.typ": abreast, arrow, dotted, figure-die, flowed, in-row, u, working-size
#import "signs.typ": comparing, entry, level, signed
#import "turns.typ": turn-lines

// The height of an option's ring, and the length of the arrow to the next link.
#let option-side = 5.4 * u
#let arrow-length = 4.5 * u

// Sets a running result.
#let number(value) = level(sans(working-size, signed(value), weight: "bold"))

// Sets `=`, `<` or `>`.
#let relation(sign) = level(sans(working-size, sign))

// Draws a die after its operation. A worth that is not its pips stands beside it.
#let term(term) = abreast(
  if term.sign != none { sans(working-size, term.sign, weight: "bold", fill: red) },
  figure-die(term.die.face, state: term.die.state),
  if term.die.worth != none { sans(11pt, "(" + signed(term.die.worth) + ")") },
)

// Draws an option: ringed in red as it is used, and dotted once it is gone.
#let option(option) = {
  let look = (
    open: (stroke: strokes.thin),
    new: (stroke: if ink { 1.8pt } else { 1.2pt } + red, fill: tint(red)),
    gone: (stroke: dotted),
  ).at(option.state)
  let label = sans(9pt, option.label, weight: "bold")
  let width = calc.max(option-side, measure(label).width + 2 * u)

  box(width: width, height: option-side, radius: option-side / 2, ..look, {
    if option.state != "gone" { align(center + horizon, label) }
  })
}

// Draws what a link comes to, and how that stands to the limit.
#let outcome(link) = {
  let has-operation = link.terms.any(term => term.sign != none)
  let result = if link.entry != none {
    (relation("="), entry(link.entry))
  } else if link.result != none and has-operation {
    (relation("="), number(link.result))
  } else {
    ()
  }
  if link.limit != none {
    let sign = comparing(link.result, link.limit)
    result += (relation(sign), level(sans(working-size, signed(link.limit))))
  }
  // The arrow reaches into the gap before the next link.
  if link.leads_on { result.push(level(pad(left: u, right: -2 * u, arrow(length: arrow-length)))) }
  if result != () { in-row(result, u, top) }
}

// Draws one link, over its options.
#let link(link, width) = {
  let is-worked = link.result != none
  let before = if link.before != none and is-worked { number(link.before) }
  let parts = (before, ..link.terms.map(term), outcome(link)).filter(part => part != none)
  let sum = flowed(parts, width, gap: u, row-gap: u)
  if link.options == () { return sum }
  stack(spacing: 1.3 * u, sum, flowed(link.options.map(option), width, gap: 0.9 * u, row-gap: u))
}

// Draws the figure.
#let chain-figure(figure, width) = turn-lines(figure.turns, (link: link), width)

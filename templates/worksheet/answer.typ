// What lies under a worksheet's fold: all ways to throw each sum or the expected counts, and the
// chances.
#import "../theme.typ": bar-fill, red, roomy, strokes
#import "columns.typ": across, fitted, number-row, scores-below
#import "steps.typ": labelled, numbered-die

// The largest side of a die in a tower and of one that stands alone, and the gaps between dice.
#let paired-side = roomy(5.1mm)
#let single-side = roomy(9mm)
#let die-gap = 0.6mm

// The space between a tower and its base, between a bar and its number, and over a row of numbers.
#let under-tower = 1mm
#let over-bar = 1.2mm
#let over-row = roomy(3mm)

// The type sizes that the numbers of a row try, from the largest down.
#let number-sizes = (11pt, 9pt, 8pt)

// The space on each side of a fraction's line, and the line's least width.
#let beside-fraction-line = 1.1mm
#let least-fraction-line = 4.8mm

// Draws a tower for each score, of the ways to throw it.
#let towers(plan, ways-by-score, has-pips) = {
  let is-pair = ways-by-score.first().first().len() == 2
  let side = if is-pair {
    calc.min(paired-side, (plan.column - die-gap) / 2)
  } else {
    calc.min(single-side, plan.column - die-gap)
  }

  let die-at((at, face)) = numbered-die(face, side, has-pips, if is-pair and at == 0 { red })
  let way(faces) = stack(dir: ltr, spacing: die-gap, ..faces.enumerate().map(die-at))
  let tower(ways) = stack(dir: btt, spacing: die-gap, ..ways.map(way))
  across(plan, ways-by-score.map(tower)) + v(under-tower)
}

// Draws a bar for each expected count, with its number over it. The highest has `height`.
#let bars(plan, expected, height) = {
  let highest = calc.max(..expected.values)
  let numbers = fitted(expected.texts, plan.column, number-sizes, weight: "semibold")
  let bar((value, number)) = stack(
    spacing: over-bar,
    box(width: measure(number).width + 1pt, number),
    rect(width: 100%, height: height * value / highest, fill: bar-fill),
  )
  across(plan, expected.values.zip(numbers).map(bar))
}

// Sets the chances as fractions over `below`, which is their denominator.
#let fractions(plan, numerators, below) = {
  let length = calc.max(least-fraction-line, measure(below).width)
  let fraction(above) = stack(
    spacing: beside-fraction-line,
    above,
    line(length: length, stroke: strokes.thin),
    box(width: length + 1pt, below),
  )
  let numerators = fitted(numerators, plan.column, number-sizes, weight: "bold", fill: red)
  across(plan, numerators.map(fraction))
}

// Sets the row of chances. A denominator that is too wide for a column stands once, in the label.
#let chance-row(plan, (label, texts, denominator)) = {
  if denominator != none {
    let (below,) = fitted((denominator,), plan.column, number-sizes)
    if measure(below).width <= plan.column {
      return labelled(plan, label, fractions(plan, texts, below))
    }
    label += " (… / " + denominator + ")"
  }
  labelled(plan, label, number-row(plan, texts, number-sizes, weight: "bold", fill: red))
}

// Draws the picture to compare with: towers if there are any, and else bars of at most `height`.
#let comparison(plan, worksheet, height) = {
  let page = worksheet.pupil
  if page.towers == none {
    bars(plan, page.expected, height)
  } else {
    towers(plan, page.towers, worksheet.emblem.dice.has_pips)
  }
  scores-below(plan)
}

// Sets the rows under that picture: the expected counts if it does not show them, and the chances.
#let figures(plan, page) = block(breakable: false, {
  if page.towers != none and page.expected != none {
    let counts = number-row(plan, page.expected.texts, number-sizes, weight: "semibold")
    v(over-row) + labelled(plan, page.expected.label, counts)
  }
  v(over-row) + chance-row(plan, page.chances)
})

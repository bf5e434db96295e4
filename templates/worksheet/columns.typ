// A worksheet's columns, one for each score, which line up from the top of a page to its foot.
#import "../theme.typ": area, grey, large, margin, paper, put, roomy, sans, strokes

// The width of the margin column, in which the steps are told, with the gap after it.
#let margin-width = 42mm

// Where the steps are told above the columns instead, this much is left for the numbers of an axis.
#let axis-width = if large { 14mm } else { 9mm }

// The gap between two columns, and between an axis and its numbers.
#let column-gap = 1.2mm
#let axis-gap = 1.5mm

// Columns that would be closer than this take the margin column too, and in large print then turn
// the page sideways.
#let least-pitch = if large { 12mm } else { 11mm }

// The type sizes that the scores try, from the largest down, and the size of an axis's numbers.
#let score-sizes = (15pt, 13pt, 11pt, 9pt, 8pt)
#let axis-size = 9pt

// The space between a row of numbers and what it names, and between its two lines if it has two.
#let beside-numbers = roomy(2mm)
#let between-lines = 1.5mm

// Decides where the columns of these `scores` stand, and which way up the page is.
#let plan-columns(scores) = {
  let count = scores.len()
  let pitch-in(width, indent) = (width - indent + column-gap) / count

  let has-margin = not large and pitch-in(area.width, margin-width) >= least-pitch
  let indent = if has-margin { margin-width } else { axis-width }
  let is-sideways = large and pitch-in(area.width, indent) < least-pitch
  let (width, height) = if is-sideways {
    (paper.height - 2 * margin.side, paper.width - margin.top - margin.foot)
  } else {
    (area.width, area.height)
  }
  (
    scores: scores,
    has-margin: has-margin,
    is-sideways: is-sideways,
    width: width,
    height: height,
    indent: indent,
    column: pitch-in(width, indent) - column-gap,
  )
}

// Sets one of `cells` in each column.
#let across(plan, cells, align: center + bottom) = pad(left: plan.indent, grid(
  columns: (plan.column,) * cells.len(),
  column-gutter: column-gap,
  align: align,
  ..cells,
))

// Sets the same thing in each column.
#let in-each-column(plan, cell) = across(plan, (cell,) * plan.scores.len())

// Sets `numbers` in the largest of `sizes` in which all fit `width`, or else in the smallest.
#let fitted(numbers, width, sizes, ..style) = {
  let set-in(size) = numbers.map(number => sans(size, number, ..style))
  let size = sizes.find(size => set-in(size).all(it => measure(it).width <= width))
  set-in(if size == none { sizes.last() } else { size })
}

// Sets a number in each column. Where they are too wide, every other one stands a line lower.
#let number-row(plan, numbers, sizes, ..style) = {
  let cells = fitted(numbers, plan.column, sizes, ..style)
  let sizes = cells.map(measure)
  let line = calc.max(..sizes.map(size => size.height))
  let is-staggered = sizes.any(size => size.width > plan.column)

  let lower = if is-staggered { line + between-lines } else { 0pt }
  let placed = cells.enumerate().map(((at, cell)) => block(width: 100%, height: line + lower, {
    place(top + center, dy: calc.rem(at, 2) * lower, box(width: sizes.at(at).width + 1pt, cell))
  }))
  across(plan, placed)
}

// Sets the scores, which name the columns.
#let score-row(plan) = number-row(plan, plan.scores, score-sizes, weight: "semibold")

// Draws a heavy line across each column.
#let heavy-lines(plan) = in-each-column(plan, line(length: 100%, stroke: strokes.heavy))

// Sets the scores over a heavy line, as the head of a table.
#let scores-above(plan) = score-row(plan) + v(beside-numbers) + heavy-lines(plan)

// Sets the scores under a heavy line, as the foot of a chart.
#let scores-below(plan) = heavy-lines(plan) + v(beside-numbers + 0.8mm) + score-row(plan)

// Draws a box in each column for a count to be written in.
#let count-boxes(plan, height) = {
  in-each-column(plan, rect(width: 100%, height: height, stroke: strokes.total))
}

// Draws one column of cells to colour.
#let cell-column(plan, rows, row-height, cells-per-row: 1) = grid(
  columns: (plan.column / cells-per-row,) * cells-per-row,
  rows: (row-height,) * rows,
  stroke: strokes.thin,
  ..([],) * (rows * cells-per-row),
)

// Sets a number of an axis before the columns, with its middle `y` below the top of its container.
#let axis-number(plan, y, number) = {
  let height = 6mm
  let words = sans(axis-size, number, fill: grey)
  put(0mm, y - height / 2, plan.indent - axis-gap, height, right + horizon, box(words))
}

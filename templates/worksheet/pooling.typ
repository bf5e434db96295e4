// The class's page: a row for each pupil, the sums, and a chart to colour up to those.
#import "../theme.typ": grey, red, roomy, sans, strokes
#import "columns.typ": (
  across, axis-number, axis-size, cell-column, count-boxes, in-each-column, number-row,
  scores-above, scores-below,
)
#import "steps.typ": (
  between, fitting-share, labelled, page-head, step, step-rule, words-above,
)

// The heights that give way on a full page, at least and at most: of a pupil's row, of a box for a
// sum, and of the chart.
#let row-height = (roomy(4.4mm), roomy(9mm))
#let sum-height = (roomy(8mm), roomy(10.5mm))
#let chart-height = (roomy(34mm), roomy(70mm))

// A class of more than so many cannot fit one page, so that is not tried.
#let most-on-one-page = 60

// How roomy the rows are where they take several pages anyway, from 0 to 1.
#let share-on-several-pages = 0.25

// The space over the sums, over the expected counts, and over the chart.
#let over-sums = roomy(2.6mm)
#let over-expected = roomy(2.8mm)
#let over-chart = roomy(1.5mm)

// The gap between a row's line and the words on it, and after the line for a name.
#let over-line = 1.1mm
#let after-name = 3mm

// The type sizes that the expected counts try, from the largest down.
#let expected-sizes = (11pt, 9pt, 8pt)

// The line that marks an expected count. It stays thick in black, where it must stand out as well.
#let mark-stroke = 2.2pt + red

// The room that the chart's numbers take from the margin column.
#let axis-clearance = 4mm

// Sets the boxes for the sums, with the expected counts under them.
#let sums(plan, page, height) = block(breakable: false, {
  let expected = number-row(plan, page.expected.texts, expected-sizes, weight: "bold", fill: red)
  v(over-sums) + labelled(plan, page.sum, count-boxes(plan, height))
  v(over-expected) + labelled(plan, page.expected.label, expected)
})

// Sets a numbered row for each pupil, and the sums. The head comes again on each further page.
#let counts(plan, page, share) = {
  let height = between(row-height, share)
  let writing-line = block(width: 100%, height: height, stroke: (bottom: strokes.thin))
  let lines = in-each-column(plan, writing-line)
  let row(number) = {
    let words = sans(axis-size, str(number), fill: grey)
    place(bottom + left, dy: -over-line, words)
    if plan.has-margin {
      place(bottom + left, line(length: plan.indent - after-name, stroke: strokes.thin))
    }
    lines
  }
  let head = block({
    if plan.has-margin { place(bottom + left, dy: -over-line, sans(axis-size, page.name)) }
    scores-above(plan)
  })
  let rows = range(1, page.pupils + 1).map(number => block(breakable: false, row(number)))
  grid(columns: plan.width, grid.header(head), ..rows, sums(plan, page, between(sum-height, share)))
}

// Draws the chart: cells to colour, and in each column a mark at the expected count.
#let chart(plan, page, height) = {
  let rows = page.levels.len()
  let row = height / rows
  let cells = cell-column(plan, rows, row)
  let column(expected) = block({
    cells
    let mark = line(length: plan.column, stroke: mark-stroke)
    place(top + left, dy: height - row * expected / page.step, mark)
  })

  v(over-chart)
  block({
    for (at, level) in page.levels.enumerate() { axis-number(plan, height - (at + 1) * row, level) }
    across(plan, page.expected.values.map(column))
  })
  scores-below(plan)
}

// Sets the class's page. `share` says how much room there is, from 0 to 1.
#let pooling(worksheet, plan, share) = {
  let page = worksheet.pooling
  page-head(plan, worksheet.emblem, page.title, page.subtitle)
  step-rule + words-above(1, page.collect)
  counts(plan, page, share)

  let body = chart(plan, page, between(chart-height, share))
  step-rule + step(plan, 2, page.compare, body, clearance: axis-clearance)
  step-rule + block(breakable: false, {
    words-above(3, page.explain)
    block(width: 100%, height: roomy(5mm), stroke: (bottom: strokes.thin))
  })
}

// Sets the class's page, or pages. It measures, so call it in a `context`.
#let pooling-pages(worksheet, plan) = {
  let at-share(share) = pooling(worksheet, plan, share)
  let share = if worksheet.pooling.pupils <= most-on-one-page { fitting-share(plan, at-share) }
  at-share(if share == none { share-on-several-pages } else { share })
}

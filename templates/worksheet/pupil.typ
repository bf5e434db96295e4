// A pupil's page: guess, throw, colour, and under a fold compare and explain. If all that does not
// fit one page, the answer gets a page of its own.
#import "../lengths.typ": die-rounding
#import "../rule-text.typ": rule-block
#import "../theme.typ": grey, red, roomy, sans, strokes
#import "answer.typ": comparison, figures
#import "columns.typ": (
  across, axis-number, cell-column, column-gap, count-boxes, fitted, in-each-column, score-sizes,
  scores-above, scores-below,
)
#import "steps.typ": (
  around-rule, between, fitting-share, in-words, page-head, question, step, step-head, step-rule,
)

// The heights that give way on a full page, at least and at most: of a box for strokes, of a box
// for their count, of a cell to colour, and of the highest bar.
#let tally-height = (roomy(13mm), roomy(24mm))
#let count-height = (roomy(9mm), roomy(10.5mm))
#let cell-height = (roomy(3.4mm), roomy(6mm))
#let bar-height = (roomy(13mm), roomy(32mm))

// How roomy those are where the steps take several pages anyway, from 0 to 1.
#let share-on-several-pages = 0.5

// However few rows there are to colour, they may together be as high as this many.
#let rows-of-a-low-grid = 10

// The lines for the name and the date: the space over them, the date's width, and the gap between.
#let over-name = roomy(6mm)
#let date-width = 50mm
#let name-gap = 3mm

// The largest circle to colour for a guess, and the room in it round its number.
#let circle-side = roomy(11.2mm)
#let circle-inset = 1.2mm

// The side of a box to tick, the gap between two, and the space over them.
#let tick-side = roomy(3.5mm)
#let tick-gap = roomy(0.6mm)
#let over-ticks = 2.4mm

// The margin column holds so many boxes to tick in a row, and so many rows of them.
#let ticks-across = 9
#let tick-rows = 5

// Across the page, boxes to tick come in groups of so many, with this gap between two.
#let tick-group = 10
#let group-gap = roomy(2.4mm)

// The room that the numbers beside the cells take from the margin column.
#let axis-clearance = 2.5mm

// The line to fold along, the type size of its words, the gap after them, and the space round it.
#let fold-stroke = stroke(thickness: 0.6pt, dash: "dash-dotted")
#let note-size = 9pt
#let fold-gap = 2mm
#let fold-clearance = 2.4mm

// Draws the lines for the name and the date.
#let name-and-date(page) = {
  let field(words) = block(
    width: 100%,
    inset: (bottom: 1.2mm),
    stroke: (bottom: strokes.thin),
    sans(note-size, words),
  )
  v(over-name)
  grid(columns: (1fr, date-width), column-gutter: name-gap, field(page.name), field(page.date))
}

// Tells how to play a game alone. What is not from the game's own text is set in heavier type.
#let rules(plan, rules) = {
  let strong-line(words, ..style) = if words != none {
    par(text(weight: "semibold", ..style, words))
  }
  let head = step-head(none, rules.head)
  let trial = text(weight: "semibold", rules.trial)
  let body = in-words({
    par(if plan.has-margin { trial } else { head + h(0.8em) + trial })
    rules.blocks.map(rule-block).join()
    strong-line(rules.variant)
    strong-line(rules.choosing)
    strong-line(rules.house_rule, fill: red)
  })
  if plan.has-margin { grid(columns: (plan.indent, 1fr), head, body) } else { block(body) }
}

// Draws a circle to colour round each score. It is an oval where the score is too wide for that.
#let guess-circles(plan) = {
  let side = calc.min(circle-side, plan.column)
  let room = plan.column - 2 * circle-inset
  let ring(number) = box(
    width: calc.min(plan.column, calc.max(side, measure(number).width + 2 * circle-inset)),
    height: side,
    radius: side / 2,
    stroke: strokes.field,
    place(center + horizon, box(width: measure(number).width + 1pt, number)),
  )
  across(plan, fitted(plan.scores, room, score-sizes, weight: "semibold").map(ring))
}

// Draws so many boxes to tick, in rows of `per-row`.
#let ticks(count, per-row) = {
  let tick = rect(
    width: tick-side,
    height: tick-side,
    radius: die-rounding * tick-side,
    stroke: strokes.thin,
  )
  grid(columns: per-row, gutter: tick-gap, ..(tick,) * count)
}

// Draws so many boxes to tick in groups, as many in a row as `width` holds.
#let grouped-ticks(count, width) = {
  let group-width = tick-group * (tick-side + tick-gap) - tick-gap
  let groups = range(count).chunks(tick-group).map(group => ticks(group.len(), tick-group))
  let per-row = int((width + group-gap) / (group-width + group-gap))
  grid(columns: (group-width,) * per-row, column-gutter: group-gap, row-gutter: 1mm, ..groups)
}

// Sets the step in which the pupil throws, makes strokes and counts them.
#let throwing(plan, page, share) = {
  let has-ticks-aside = plan.has-margin and page.trials <= ticks-across * tick-rows
  let tally = rect(width: 100%, height: between(tally-height, share), stroke: strokes.thin)
  let body = {
    if not has-ticks-aside {
      pad(left: plan.indent, grouped-ticks(page.trials, plan.width - plan.indent))
      v(over-ticks + 1mm)
    }
    scores-above(plan)
    in-each-column(plan, tally)
    v(column-gap)
    count-boxes(plan, between(count-height, share))
  }
  let aside = if has-ticks-aside { v(over-ticks) + ticks(page.trials, ticks-across) }
  step(plan, 2, page.throw, body, aside: aside)
}

// Sets the step in which the pupil colours a cell for each stroke.
#let colouring(plan, page, share) = {
  let height = between(cell-height, share) * calc.max(1, rows-of-a-low-grid / page.rows)
  height = calc.min(height, 1.5 * cell-height.last())

  let column = cell-column(plan, page.rows, height, cells-per-row: page.cells_per_row)
  let cells = block({
    for row in range(page.rows) {
      axis-number(plan, (row + 0.5) * height, str((page.rows - row) * page.cells_per_row))
    }
    in-each-column(plan, column)
  })
  step(plan, 3, page.colour, cells + scores-below(plan), clearance: axis-clearance)
}

// Draws the line to fold along. Its words stand before it and over the crease, where they stay seen.
#let fold(words) = block(inset: (y: fold-clearance), grid(
  columns: (auto, 1fr),
  column-gutter: fold-gap,
  align: bottom,
  sans(note-size, words, fill: grey),
  line(length: 100%, stroke: fold-stroke),
))

// Sets all that comes before the answer. `share` says how much room there is, from 0 to 1.
#let experiment(worksheet, plan, share) = {
  let page = worksheet.pupil
  page-head(plan, worksheet.emblem, worksheet.title, worksheet.needs, more: name-and-date(page))
  if worksheet.rules != none { step-rule + rules(plan, worksheet.rules) }
  step-rule + step(plan, 1, page.guess, guess-circles(plan))
  step-rule + throwing(plan, page, share)
  step-rule + colouring(plan, page, share)
}

// Sets the answer, and the last question with so many lines.
#let answer(worksheet, plan, share, lines) = {
  let page = worksheet.pupil
  step(plan, 4, page.compare, comparison(plan, worksheet, between(bar-height, share)))
  figures(plan, page)
  step-rule + question(plan, 5, page.explain, lines)
}

// Sets a pupil's page, or pages. It measures, so call it in a `context`.
#let pupil-pages(worksheet, plan) = {
  let page = worksheet.pupil
  let folded = worksheet
  folded.pupil.colour.paragraphs.push(page.unfold)
  let one-page(lines, share) = {
    experiment(folded, plan, share) + fold(page.fold) + answer(worksheet, plan, share, lines)
  }
  for lines in (2, 1) {
    let share = fitting-share(plan, one-page.with(lines))
    if share != none { return one-page(lines, share) }
  }

  let note = v(2 * around-rule) + block(sans(note-size, page.turn_later, fill: grey))
  let first-page(share) = experiment(worksheet, plan, share) + note
  let share = fitting-share(plan, first-page)
  first-page(if share != none { share } else { share-on-several-pages })
  pagebreak()
  answer(worksheet, plan, 1, if plan.is-sideways { 2 } else { 4 })
}

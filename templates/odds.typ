// A game's odds for a classroom: histograms, tables of figures, and best play.
#import "head.typ": foot, head
#import "theme.typ": (
  area, bar-fill, grey, in-all, put, red, roomy, rule, sans, setup, sized, strokes,
)

#let odds = json("/document.json")
#let first = odds.head.texts.first()
#show: setup.with(title: first.title, lang: first.lang)
#set page(footer: context foot(area.width), footer-descent: 3mm)

// The space over a section.
#let over-section = 7mm

// The least room round a chart's bars: at the left for the levels, above for the mean, and below
// for the bars' names.
#let least-chart-indent = roomy(11mm)
#let chart-headroom = roomy(9mm)
#let chart-labels = roomy(6mm)

// The type size of a chart's labels, and the height of the box in which one is aligned.
#let label-size = 9pt
#let label-height = 6mm

// The gap between a level's words and its line, and the least distance between two levels.
#let level-gap = 1.5mm
#let least-level-pitch = roomy(5mm)

// A bar's name is centred in a box of this width, which is more than any name needs.
#let bar-name-width = 60mm

// However few bars a chart has, they are no further apart than this.
#let most-bar-pitch = 30mm

// The gap between the line of the mean and its words, which need `mean-room` to stand at its right.
#let mean-gap = 1.5mm
#let mean-room = roomy(40mm)

// The height of the second chart, or half that of the first: at least, for comfort, and at most.
#let chart-unit = (least: roomy(12mm), comfortable: roomy(22mm), most: 50mm)

// The space over a table, the least gap between two, and the gap between the parts of a long one.
#let over-table = 6mm
#let table-gap = 8mm
#let part-gap = roomy(5mm)

// A long table is cut into no more parts than one for this many rows.
#let rows-per-part = 6

// Sets the head of a section, in all languages.
#let section-head(words) = block(
  sticky: true,
  above: over-section,
  below: 3.4mm,
  sans(10.5pt, in-all(words), weight: "bold", fill: red),
)

// Sets the same words in each language, a line for each, with the first in heavier type.
#let stacked(words, size) = {
  let lines = words.enumerate().map(((at, line)) => if at == 0 {
    sans(size, line, weight: "semibold", fill: black)
  } else {
    sans(size, line, weight: "regular", fill: grey)
  })
  lines.join(linebreak())
}

// Decides which labels have room on bars that are `pitch` apart. `names-each` and `tells-each` say
// whether each bar gets its name and its percentage. If not all are named, each `every`-th is.
#let labelling(bars, pitch) = {
  let widest(labels) = calc.max(..labels.map(words => measure(sans(label-size, words)).width))
  let start-width = widest(bars.map(bar => bar.from)) + 3mm
  (
    names-each: widest(bars.map(bar => bar.label)) + 1.5mm <= pitch,
    tells-each: widest(bars.map(bar => bar.percent)) + 0.6mm <= pitch,
    every: (1, 2, 5, 10, 20, 50).find(every => every * pitch >= start-width),
  )
}

// Returns the room at the left of a chart's bars, which holds the words of its `levels`.
#let chart-indent(levels) = {
  let widths = levels.map(level => measure(sans(label-size, level.text)).width + level-gap)
  calc.max(least-chart-indent, ..widths)
}

// Draws the line of a level from (x, y), with its words at the left.
#let level-line(words, x, y, width) = {
  let words = sans(label-size, words, fill: grey)
  rule(x, y, width, strokes.thin)
  put(0mm, y - label-height / 2, x - level-gap, label-height, right + horizon, words)
}

// Draws the line of the mean at `x`, from the chart's top down to `end`, with its words beside it.
#let mean-line(words, x, end) = {
  let words = sans(10.5pt, words, weight: "bold", fill: red)
  let shift = if x < area.width - mean-room { mean-gap } else { -mean-gap - measure(words).width }
  place(top + left, line(start: (x, 0mm), end: (x, end), stroke: 0.8pt + red))
  place(top + left, dx: x + shift, words)
}

// Draws a bar from `base` up to `summit`, in a slot that starts at `x`, with its labels.
#let labelled-bar(bar, x, pitch, summit, base, labels) = {
  let column = rect(width: 0.86 * pitch, height: base - summit, fill: bar-fill)
  place(top + left, dx: x + 0.07 * pitch, dy: summit, column)
  if labels.tells-each and bar.share > 0 {
    put(x, summit - 7.4mm, pitch, label-height, center + bottom, sans(label-size, bar.percent))
  }

  let (names-each, every) = labels
  if names-each or (every != none and calc.rem(bar.number, every) == 0) {
    // A bar of one value is named in its middle, and a bar of several where it starts.
    let tick = if names-each or bar.label == bar.from { x + pitch / 2 } else { x }
    if not names-each {
      place(top + left, line(start: (tick, base), end: (tick, base + 1.2mm), stroke: strokes.thin))
    }
    let name = sans(label-size, if names-each { bar.label } else { bar.from })
    // The last name moves left rather than into the margin.
    let middle = calc.min(tick, area.width - measure(name).width / 2)
    put(middle - bar-name-width / 2, base + 2.4mm, bar-name-width, chart-labels, center + top, name)
  }
}

// Draws a histogram under its title. Its highest level lies `height` over its base.
#let chart(chart, height) = {
  let count = chart.bars.len()
  let indent = chart-indent(chart.levels)
  let pitch = calc.min((area.width - indent) / count, most-bar-pitch)
  let width = pitch * count
  let base = chart-headroom + height
  let highest = chart.levels.last().at
  let y(share) = base - height * share / highest
  let labels = labelling(chart.bars, pitch)

  section-head(chart.title)
  block(width: area.width, height: base + chart-labels, breakable: false, {
    // A low chart has room for every other level only.
    let is-low = height / chart.levels.len() < least-level-pitch
    for (at, level) in chart.levels.enumerate() {
      if labels.tells-each or (is-low and calc.even(at)) { continue }
      level-line(level.text, indent, y(level.at), width)
    }

    if chart.mean != none {
      let under = chart.bars.at(calc.min(int(chart.mean.at), count - 1))
      let percent-room = if labels.tells-each { roomy(5mm) } else { 0mm }
      let x = indent + pitch * chart.mean.at
      mean-line(chart.mean.text, x, y(under.share) - percent-room)
    }

    for (at, bar) in chart.bars.enumerate() {
      labelled-bar(bar, indent + at * pitch, pitch, y(bar.share), base, labels)
    }
    rule(indent, base, width, strokes.field)
  })
}

// Keeps `body` on one page if one can hold it, with the space `above` over it.
#let kept-whole(body, above: 0mm) = {
  let is-long = measure(body, width: area.width).height > area.height
  block(above: above, breakable: is-long, body)
}

// Returns the cells of a table's row. The first `keys` of them say what the row is about. `joined`
// makes one text of a cell's languages.
#let row-cells(row, keys, size, joined) = row.enumerate().map(((at, words)) => if words != () {
  sans(size, joined(words), weight: if at < keys { "regular" } else { "semibold" })
})

// Sets `rows` under the head of the table `data`, in type of `size`. No row breaks across pages.
#let figures(data, rows, size, gutter, joined: in-all) = {
  set table.cell(breakable: false)
  table(
    columns: data.head.len(),
    column-gutter: gutter,
    inset: (x: 0.6mm, y: 0.44 * sized(size)),
    align: (x, y) => bottom + if x < data.keys { left } else { right },
    stroke: (x, y) => (bottom: if y == 0 { strokes.field } else { strokes.thin }),
    table.header(..data.head.map(words => stacked(words, 9pt))),
    ..rows.map(row => row-cells(row, data.keys, size, joined)).flatten(),
  )
}

// Says whether a table fits the page's width without breaking any of its cells' lines.
#let fits-across(table) = measure(table).width <= area.width

// Sets the key columns of a table and those at the positions `columns`, with a line for each
// language. Rows that have nothing in these columns are left out.
#let some-columns(data, columns, size, gutter) = {
  let picked(row) = (range(data.keys) + columns).map(at => row.at(at))
  let rows = data.rows.filter(row => columns.any(at => row.at(at) != ()))
  let line-each(words) = words.dedup().join(linebreak())
  figures((..data, head: picked(data.head)), rows.map(picked), size, gutter, joined: line-each)
}

// Sets each row of a table as a small table of its own, with the heads down its side.
#let row-by-row(data, size, gutter) = for row in data.rows {
  let lines = data.head.zip(row).filter(((_, words)) => words != ())
  let record = table(
    columns: (1fr, 1fr),
    column-gutter: gutter,
    inset: (x: 0.6mm, y: 0.44 * sized(size)),
    stroke: (_, _) => (bottom: strokes.thin),
    ..lines.map(line => row-cells(line, 1, size, in-all)).flatten(),
  )
  kept-whole(record, above: over-table)
}

// Sets a table that is too wide as the fewest tables that can share out its figures evenly, one
// under the other. If its keys alone fill the page's width, it is set row by row.
#let in-bands(data, size, gutter) = {
  let columns = range(data.keys, data.head.len())
  for count in range(1, columns.len() + 1) {
    let groups = columns.chunks(calc.ceil(columns.len() / count))
    let bands = groups.map(group => some-columns(data, group, size, gutter))
    if bands.all(fits-across) { return bands.map(kept-whole.with(above: over-table)).join() }
  }
  row-by-row(data, size, gutter)
}

// Sets tables side by side where they fit, and otherwise one under the other.
#let tables(grids) = {
  let style = (10.5pt, 2.4mm)
  let each = grids.map(data => figures(data, data.rows, ..style))
  let needed = each.map(one => measure(one).width + table-gap).sum(default: 0mm)
  if needed <= area.width + table-gap {
    return kept-whole(stack(dir: ltr, spacing: 1fr, ..each), above: over-table)
  }

  for (data, one) in grids.zip(each) {
    if fits-across(one) { kept-whole(one, above: over-table) } else { in-bands(data, ..style) }
  }
}

// Cuts a long, narrow table into parts that stand side by side.
#let in-parts(data) = {
  let style = (9pt, roomy(1.2mm))
  let part(rows) = figures(data, rows, ..style)
  if not fits-across(part(data.rows)) { return in-bands(data, ..style) }

  let fitting = int((area.width + part-gap) / (measure(part(data.rows)).width + part-gap))
  let across = calc.clamp(fitting, 1, calc.ceil(data.rows.len() / rows-per-part))
  let parts = data.rows.chunks(calc.ceil(data.rows.len() / across)).map(part)
  grid(columns: across, column-gutter: part-gap, ..parts)
}

// Sets a table of best play under its title, on one page if one can hold it.
#let best-play(data) = {
  let whole = section-head(data.title) + if data.rows != () { in-parts(data) }
  kept-whole(whole, above: over-section)
}

// Draws the first `count` charts. The second is `unit` high, and the first twice that.
#let charts(count, unit) = for (data, units) in odds.charts.slice(0, count).zip((2, 1)) {
  chart(data, units * unit)
}

// Returns the unit at which `count` charts fill the room that `above` and `below` leave on a page.
#let filling-unit(above, count, below) = {
  let taken = measure(above + charts(count, 0mm) + below, width: area.width).height
  calc.min((area.height - taken - 2mm) / (count + 1), chart-unit.most)
}

// Sets the charts, and under them the `rest` and the `strategy`, so that the first page is well
// filled under what stands `above`. Where room is short, the second chart moves to the end, or else
// the strategy to the next page.
#let charts-and-tables(above, rest, strategy) = {
  let most = odds.charts.len()
  let fewest = calc.min(most, 1)
  let plans = (
    (count: most, below: rest + strategy, least: chart-unit.comfortable),
    (count: fewest, below: rest + strategy, least: chart-unit.least),
    (count: most, below: rest, least: chart-unit.comfortable),
    (count: fewest, below: rest, least: chart-unit.least),
    (count: most, below: none, least: chart-unit.least),
    (count: fewest, below: none, least: chart-unit.least),
  )
  let unit(plan) = filling-unit(above, plan.count, plan.below)
  let plan = plans.find(plan => unit(plan) >= plan.least)
  if plan == none { return charts(most, chart-unit.comfortable) + rest + strategy }

  charts(plan.count, unit(plan))
  rest
  strategy
  for data in odds.charts.slice(plan.count) { chart(data, 2 * chart-unit.comfortable) }
}

#context {
  let opening = {
    head(odds.head, area.width)
    block(above: 6mm, below: 4mm, line(length: area.width, stroke: strokes.heavy))
    block(stacked(odds.about, 9.5pt))
  }
  let notes = odds.notes.map(words => block(above: 5mm, stacked(words, 9pt))).join()
  let rest = tables(odds.grids) + notes
  let strategy = odds.strategy.map(best-play).join()

  opening + charts-and-tables(opening, rest, strategy)
}

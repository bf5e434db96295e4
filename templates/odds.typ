// A game's odds for a classroom: histograms, tables of figures, and best play.
#import "head.typ": *

#let odds = json("/document.json")
#let first = odds.head.texts.first()
#show: setup.with(title: first.title, lang: first.lang)
#set page(footer: context foot(area.width), footer-descent: 3mm)

#let section-head(words) = block(sticky: true, above: 7mm, below: 3.4mm, sans(10.5pt, in-all(words), weight: "bold", fill: red))

// The same in each language, a line for each; the first leads.
#let stacked(words, size) = words.enumerate().map(((at, line)) => {
  sans(size, line, weight: if at == 0 { "semibold" } else { "regular" }, fill: if at == 0 { black } else { grey })
}).join(linebreak())

#let chart(chart, height) = {
  let (indent, headroom, labels) = (roomy(11mm), roomy(9mm), roomy(6mm))
  let count = chart.bars.len()
  let pitch = calc.min((area.width - indent) / count, 30mm)
  let (width, base) = (pitch * count, headroom + height)
  let y(share) = base - height * share / chart.levels.last().at
  let widest(words) = calc.max(..words.map(words => measure(sans(9pt, words)).width))
  let names-each = widest(chart.bars.map(bar => bar.label)) + 1.5mm <= pitch
  let every = (1, 2, 5, 10, 20, 50).find(every => every * pitch >= widest(chart.bars.map(bar => bar.from)) + 3mm)
  let tells-each = widest(chart.bars.map(bar => bar.percent)) + 0.6mm <= pitch
  section-head(chart.title)
  block(width: area.width, height: base + labels, breakable: false, {
    // A low chart has room for every other level only.
    let is-low = height / chart.levels.len() < roomy(5mm)
    for (at, level) in chart.levels.enumerate() {
      if tells-each or (is-low and calc.even(at)) { continue }
      rule(indent, y(level.at), width, strokes.thin)
      put(0mm, y(level.at) - 3mm, indent - 1.5mm, 6mm, right + horizon, sans(9pt, level.text, fill: grey))
    }
    if chart.mean != none {
      let x = indent + pitch * chart.mean.at
      let under = chart.bars.at(calc.min(int(chart.mean.at), count - 1))
      let end = y(under.share) - if tells-each { roomy(5mm) } else { 0mm }
      place(top + left, line(start: (x, 0mm), end: (x, end), stroke: 0.8pt + red))
      let words = sans(10.5pt, chart.mean.text, weight: "bold", fill: red)
      let gap = if x < area.width - 40mm { 1.5mm } else { -1.5mm - measure(words).width }
      place(top + left, dx: x + gap, words)
    }
    for (at, bar) in chart.bars.enumerate() {
      let x = indent + at * pitch
      place(top + left, dx: x + 0.07 * pitch, dy: y(bar.share), rect(width: 0.86 * pitch, height: base - y(bar.share), fill: bar-fill))
      if tells-each and bar.share > 0 {
        put(x, y(bar.share) - 7.4mm, pitch, 6mm, center + bottom, sans(9pt, bar.percent))
      }
      if names-each or (every != none and calc.rem(bar.number, every) == 0) {
        // A bar of one value is named in its middle, and a bar of several where it starts.
        let tick = if names-each or bar.label == bar.from { x + pitch / 2 } else { x }
        if not names-each { place(top + left, line(start: (tick, base), end: (tick, base + 1.2mm), stroke: strokes.thin)) }
        put(tick - 30mm, base + 2.4mm, 60mm, labels, center + top, sans(9pt, if names-each { bar.label } else { bar.from }))
      }
    }
    rule(indent, base, width, strokes.field)
  })
}

#let figures(data, rows, size, gutter) = table(
  columns: data.head.len(),
  column-gutter: gutter,
  inset: (x: 0.6mm, y: 0.44 * sized(size)),
  align: (x, y) => bottom + if x < data.keys { left } else { right },
  stroke: (x, y) => (bottom: if y == 0 { strokes.field } else { strokes.thin }),
  table.header(..data.head.map(words => stacked(words, 9pt))),
  ..rows.map(row => row.enumerate().map(((at, words)) => {
    if words != () { sans(size, in-all(words), weight: if at < data.keys { "regular" } else { "semibold" }) }
  })).flatten(),
)

// Side by side where they fit.
#let tables(grids) = {
  let each = grids.map(data => figures(data, data.rows, 10.5pt, 2.4mm))
  if each.map(one => measure(one).width + 8mm).sum(default: 0mm) <= area.width + 8mm {
    block(above: 6mm, stack(dir: ltr, spacing: 1fr, ..each))
  } else { each.map(one => block(above: 6mm, one)).join() }
}

// A long, narrow table is cut into parts that stand side by side.
#let best-play(data) = {
  let parts = if data.rows != () {
    let part(rows) = figures(data, rows, 9pt, 1.2mm)
    let across = int((area.width + 5mm) / (measure(part(data.rows)).width + 5mm))
    let across = calc.clamp(across, 1, calc.ceil(data.rows.len() / 6))
    grid(columns: across, column-gutter: 5mm, ..data.rows.chunks(calc.ceil(data.rows.len() / across)).map(part))
  }
  let whole = section-head(data.title) + parts
  block(above: 7mm, breakable: measure(whole, width: area.width).height > area.height, whole)
}

#context {
  let top = {
    head(odds.head, area.width)
    block(above: 6mm, below: 4mm, line(length: area.width, stroke: strokes.heavy))
    block(stacked(odds.about, 9.5pt))
  }
  let rest = tables(odds.grids) + odds.notes.map(words => block(above: 5mm, stacked(words, 9pt))).join()
  let strategy = odds.strategy.map(best-play).join()
  // The first chart gets twice the height of the second. They take the room that one page has left.
  let charts(count, unit) = odds.charts.slice(0, count).zip((2, 1)).map(((data, parts)) => chart(data, parts * unit)).join()
  let unit(count, below) = {
    let taken = measure(top + charts(count, 0mm) + below, width: area.width).height
    calc.min((area.height - taken - 2mm) / (count + 1), 50mm)
  }
  let most = odds.charts.len()
  let least = calc.min(most, 1)
  let plans = ((most, rest + strategy, 22mm), (least, rest + strategy, 12mm), (most, rest, 22mm), (least, rest, -1000mm))
  let plan = plans.find(((count, below, lowest)) => unit(count, below) >= lowest)
  let (count, below, _) = if plan == none { plans.last() } else { plan }
  top + charts(count, calc.max(unit(count, below), 12mm)) + rest + strategy
}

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

#let chart(chart, height) = context {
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
    for level in chart.levels {
      if not tells-each { rule(indent, y(level.at), width, strokes.thin) }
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

#let figures(data, rows, size, columns) = table(
  columns: columns,
  column-gutter: 2.4mm,
  inset: (x: 0.6mm, y: 0.56 * sized(size)),
  align: (x, y) => bottom + if x < data.keys { left } else { right },
  stroke: (x, y) => (bottom: if y == 0 { strokes.field } else { strokes.thin }),
  table.header(..data.head.map(words => stacked(words, 9pt))),
  ..rows.map(row => row.enumerate().map(((at, words)) => {
    if words != () { sans(size, in-all(words), weight: if at < data.keys { "regular" } else { "semibold" }) }
  })).flatten(),
)

// A long, narrow table is cut into parts that stand side by side.
#let best-play(data) = context {
  section-head(data.title)
  if data.rows == () { return }
  let part(rows) = figures(data, rows, 9pt, data.head.len())
  let across = int((area.width + 8mm) / (measure(part(data.rows)).width + 8mm))
  let across = calc.clamp(across, 1, calc.ceil(data.rows.len() / 6))
  grid(columns: across, column-gutter: 8mm, ..data.rows.chunks(calc.ceil(data.rows.len() / across)).map(part))
}

#context head(odds.head, area.width)
#block(above: 6mm, below: 4mm, line(length: area.width, stroke: strokes.heavy))
#stacked(odds.about, 9.5pt)
#for (at, data) in odds.charts.enumerate() {
  let is-crowded = odds.charts.len() > 1 or odds.strategy != ()
  chart(data, area.height * if at > 0 { 0.1 } else if is-crowded { 0.17 } else { 0.34 })
}
#for data in odds.grids {
  block(above: 7mm, breakable: data.rows.len() > 8, figures(data, data.rows, 10.5pt, (1fr,) + (auto,) * (data.head.len() - 1)))
}
#for words in odds.notes { block(above: 5mm, stacked(words, 9pt)) }
#for data in odds.strategy { best-play(data) }

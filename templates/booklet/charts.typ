// The charts of the odds box.
// It stays for templates that were exported from release 1. The booklet now draws with `tip-charts.typ`.
#import "../icons.typ": marks, trace
#import "../theme.typ": bar-fill, layer, red, sans
#import "measures.typ": at, u

// Sets a label of a chart.
#let note(words, ..style) = sans(8pt, words, ..style)

// Returns a chart's numbers as they are written: in the language at position `lang` if the chart is
// given that key, and else for all languages with this `decimal` mark.
#let labels-of(chart, decimal) = if "lang" in chart {
  chart.labels.at(chart.lang)
} else {
  chart.shared_labels.at(decimal)
}

// Returns the room that the widest of these `labels` needs in bold, but at least `least`.
#let label-room(labels, least) = {
  calc.max(least, ..labels.map(words => measure(note(words, weight: "bold")).width))
}

// Draws a distribution as bars, with its mean. A second series is a line over them.
#let spread(chart, width, height, decimal) = context {
  let labels = labels-of(chart, decimal)
  let roof = 4.4 * u
  let floor = height - 3.6 * u
  let highest = calc.max(..chart.series.map(series => series.shares).flatten())
  let x(value) = width * (value - chart.from) / (chart.to - chart.from)
  let y(share) = floor - (floor - roof) * share / highest
  let pitch = width / chart.series.first().shares.len()
  let gap = calc.min(0.12 * pitch, 0.6 * u)
  let bar((nth, share)) = {
    let start = nth * pitch + gap
    let end = (nth + 1) * pitch - gap
    (
      curve.move((start, floor)),
      curve.line((start, y(share))),
      curve.line((end, y(share))),
      curve.line((end, floor)),
      curve.close(mode: "straight"),
    )
  }
  let stair((nth, share)) = (curve.line((nth * pitch, y(share))), curve.line(((nth + 1) * pitch, y(share))))
  let means = chart.series.map(series => x(series.mean))
  let mean-labels = labels.figures.map(figure => "Ø " + figure)
  let room = label-room(mean-labels, if chart.estimated { 13 * u } else { 11 * u })
  block(width: width, height: height, {
    layer(0pt, 0pt, curve(fill: bar-fill, ..chart.series.first().shares.enumerate().map(bar).flatten()))
    for series in chart.series.slice(1) {
      layer(0pt, 0pt, curve(stroke: 0.7pt, curve.move((0pt, floor)), ..series.shares.enumerate().map(stair).flatten()))
    }
    let ticks = chart.ticks.map(tick => (curve.move((x(tick), floor)), curve.line((x(tick), floor + 0.7 * u))))
    layer(0pt, 0pt, curve(stroke: 0.5pt, curve.move((0pt, floor)), curve.line((width, floor)), ..ticks.flatten()))
    for (tick, label) in chart.ticks.zip(labels.ticks) {
      let start = calc.max(-2.5 * u, calc.min(x(tick) - 4 * u, width - 5.5 * u))
      at(start, floor + 1.5 * u, 8 * u, 2 * u, center, note(label))
    }
    for (nth, series) in chart.series.enumerate() {
      let paint = if nth == 0 { red } else { black }
      let here = means.at(nth)
      // Each label leans away from the other mean, and from the edge.
      let leftwards = if means.len() > 1 { here < means.at(1 - nth) } else { here + room > width }
      let words = note(mean-labels.at(nth), weight: "bold", fill: paint)
      let start = if leftwards { here - room - 0.8 * u } else { here + 0.8 * u }
      let summit = calc.min(..chart.series.map(series => y(series.shares.at(calc.min(
        int(here / pitch),
        series.shares.len() - 1,
      )))))
      layer(here, 2.6 * u, line(angle: 90deg, length: summit - 3.1 * u, stroke: 0.5pt + paint))
      start = calc.max(0pt, calc.min(start, width - room))
      if means.len() > 1 {
        let middle = calc.max(room + 0.8 * u, calc.min(means.sum() / 2, width - room - 0.8 * u))
        start = if leftwards { calc.min(start, middle - room - 0.8 * u) } else { calc.max(start, middle + 0.8 * u) }
      }
      at(start, 0pt, room, 2 * u, if leftwards { right } else { left }, box(words))
    }
  })
}

// Draws a dot for each game in a hundred, in groups of five. The longest row is filled.
#let shares(chart, width, decimal) = {
  let most = calc.max(..chart.rows.map(row => row.value), 1)
  let room = width - 17 * u
  let (lines, per-line, pitch) = range(1, 6)
    .map(lines => {
      let per-line = 5 * calc.ceil(most / lines / 5)
      (lines, per-line, calc.min(5 * u, room / (per-line * 1.08)))
    })
    .find(((lines, _, pitch)) => pitch >= 1.7 * u or lines == 5)
  let dots(count) = range(int(count)).map(nth => {
    let across = calc.rem(nth, per-line)
    "O " + str(across + 0.4 * calc.quo(across, 5) + 0.5) + " " + str(calc.quo(nth, per-line) + 0.5) + " 0.38"
  })
  for (row, words) in chart.rows.zip(labels-of(chart, decimal).figures) {
    let height = calc.max(4 * u, calc.ceil(row.value / per-line) * pitch + 1.4 * u)
    let across = calc.min(row.value, per-line)
    let look = if row.value == most { (fill: red) } else { (stroke: calc.min(0.7pt, pitch / 12)) }
    block(width: 17 * u + 1.08 * calc.min(most, per-line) * pitch, height: height, {
      at(0pt, 0pt, 7 * u, height, horizon, marks(row.marks, 9pt, icon-size: 3.4 * u))
      if row.value > 0 {
        let y = (height - calc.ceil(row.value / per-line) * pitch) / 2
        layer(7 * u, y, curve(..look, ..trace(dots(row.value).join(" "), pitch)))
      }
      at(8 * u + 1.08 * across * pitch, 0pt, 9 * u, height, horizon, sans(9pt, words, weight: "bold"))
    })
  }
}

// Draws a bar for each row, between its marks and its figure.
#let bars(chart, width, decimal) = context {
  let figures = labels-of(chart, decimal).figures
  let room = label-room(figures, 10 * u)
  let most = calc.max(..chart.rows.map(row => row.value))
  let key = (1.5 + 3.6 * calc.max(..chart.rows.map(row => row.marks.len()))) * u
  for (row, words) in chart.rows.zip(figures) {
    let length = (width - key - u - room) * row.value / most
    block(width: width, height: 3.9 * u, {
      at(0pt, 0pt, key + 9 * u, 3.9 * u, horizon, box(marks(row.marks, 8pt, die-size: 3.4 * u, icon-size: 3 * u)))
      layer(key, 0.85 * u, rect(width: length, height: 2.2 * u, fill: bar-fill))
      at(key + u + length, 0pt, room, 3.9 * u, horizon, note(words, weight: "bold"))
    })
  }
}

// Draws a chart of any kind. `height` holds for a distribution, and the others are as high as their rows.
#let chart(chart, width, height, decimal) = block(breakable: false, if chart.kind == "spread" {
  spread(chart, calc.min(width, 122 * u, 14 * u * chart.series.first().shares.len()), height, decimal)
} else if chart.kind == "shares" { shares(chart, width, decimal) } else {
  bars(chart, calc.min(width, 122 * u), decimal)
})

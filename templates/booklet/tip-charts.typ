// Draws the chart of a tip: bars, columns, pairs of columns, or a table of marks.
#import "../capitals.typ": level-with-capitals
#import "../icons.typ": die, marks
#import "../theme.typ": bar-fill, ink, layer, red, sans, sized, strokes
#import "measures.typ": at, u

// The most room that a chart takes, without its unit.
#let chart-width = 58 * u
#let chart-height = 29 * u

// The type sizes of a label, of a value, and of all that must be small.
#let label-size = 10.5pt
#let value-size = 10pt
#let small-size = 8pt

// Bars that run to the right are at most this far apart, and fill this share of that.
#let most-pitch = 7.2 * u
#let bar-share = 0.74

// Rows that are closer than this get small type.
#let roomy-pitch = 5 * u

// The side of a die in a label that has little room.
#let least-side = 3.6 * u

// The gap between a bar and its label or its value.
#let gap = 1.4 * u

// The line round a bar that is not red, and that round what a bar lacks.
#let outline = 0.6pt + black
#let dotted = stroke(paint: black, thickness: 0.5pt, dash: "dotted")

// Draws a bar, which is filled if the tip speaks of it.
#let bar-shape(bar, width, height) = rect(
  width: width,
  height: height,
  fill: if not bar.red { white } else if ink { bar-fill } else { red },
  stroke: if bar.red and not ink { 0.6pt + red } else { outline },
)

// Sets the value of a bar, which is bold if the tip speaks of it.
#let value-label(bar, value, size) = {
  box(sans(size, value, weight: if bar.red { "bold" } else { "regular" }))
}

// Sets the marks of a label, with dice and pictograms of this `side`.
#let label(runs, size, side, weight: "bold", paint: black) = {
  box(marks(runs, size, weight: weight, paint: paint, die-size: side, icon-size: 0.9 * side))
}

// Sets the marks of a red cell, whose dice are filled.
#let red-label(runs, size, side) = {
  let drawn = runs.map(run => if "die" in run {
    level-with-capitals(sized(size), side, die(run.die, size: side, fill: red))
  } else {
    marks((run,), size, paint: red, die-size: side, icon-size: 0.9 * side)
  })
  box(drawn.join(h(0.1 * sized(size))))
}

// Returns the width of the widest of some contents. It needs a context.
#let widest(all) = calc.max(0pt, ..all.map(each => measure(each).width))

// Returns the value that the longest possible bar stands for.
#let scale-of(chart) = {
  let full = if chart.full == none { 0 } else { chart.full }
  let most = calc.max(full, ..chart.bars.map(bar => bar.value))
  if most > 0 { most } else { 1 }
}

// Draws a mark for each unit of a bar, and a dotted line for each that it lacks of the `most`.
#let counted-marks(chart, bar, most, width, height) = {
  let pitch = calc.min(height, width / most)
  let side = calc.min(height, 1.8 * pitch)
  for nth in range(calc.ceil(most)) {
    let middle = (nth + 0.5) * pitch
    if nth < calc.round(bar.value) {
      let mark = label(chart.mark, label-size, side / 0.9)
      at(middle - side, 0pt, 2 * side, height, center + horizon, mark)
    } else if chart.full != none {
      layer(middle, (height - side) / 2, line(angle: 90deg, length: side, stroke: dotted))
    }
  }
}

// Draws bars that run to the right, in groups under their `heads` if there are any.
#let bars(chart, values, heads, width) = context {
  let pitch = calc.min(most-pitch, chart-height / (chart.bars.len() + heads.len()))
  let thickness = bar-share * pitch
  let is-roomy = pitch >= roomy-pitch
  let side = calc.min(0.88 * pitch, 5 * u)
  let has-marks = chart.mark != ()

  let labels = chart.bars.map(bar => {
    let paint = if has-marks and bar.red { red } else { black }
    label(bar.label, if is-roomy { label-size } else { 9pt }, side, paint: paint)
  })
  let figures = chart.bars.zip(values).map(((bar, value)) => {
    value-label(bar, value, if is-roomy { value-size } else { 9pt })
  })
  let start = widest(labels) + gap
  let most = scale-of(chart)

  // A value stands inside the dotted part of its bar if all have room there.
  let longest = calc.max(..chart.bars.map(bar => bar.value))
  let value-room = widest(figures) + gap
  let fits-inside = (width - start) * (1 - longest / most) > value-room + 0.5 * gap
  let room = width - start - if fits-inside or has-marks { 0pt } else { value-room }

  let row(nth) = block(width: width, height: pitch, {
    let bar = chart.bars.at(nth)
    let length = room * bar.value / most
    let top = (pitch - thickness) / 2
    at(0pt, 0pt, start - gap, pitch, right + horizon, labels.at(nth))
    if has-marks {
      layer(start, 0.05 * pitch, counted-marks(chart, bar, most, room, 0.9 * pitch))
    } else {
      if chart.full != none {
        layer(start, top, rect(width: room * chart.full / most, height: thickness, stroke: dotted))
      }
      layer(start, top, bar-shape(bar, length, thickness))
      // A value that would lie across the dotted end stands after it.
      let end = if chart.full == none { 0pt } else { room * chart.full / most }
      let before = if length + value-room + 0.5 * gap > end { calc.max(length, end) } else { length }
      at(start + before + gap, 0pt, value-room, pitch, left + horizon, figures.at(nth))
    }
  })

  if heads == () { return range(chart.bars.len()).map(row).join() }
  for (nth, head) in heads.enumerate() {
    let first = chart.groups.slice(0, nth).sum(default: 0)
    let words = sans(small-size, head, weight: "bold")
    block(width: width, inset: (top: 0.36 * pitch, bottom: 0.2 * pitch), words)
    range(first, first + chart.groups.at(nth)).map(row).join()
  }
}

// Parts the marks of a label into lines: at its spaces, and between its dice.
#let label-lines(runs) = {
  let lines = ((),)
  for run in runs {
    let follows-die = lines.last() != () and "die" in lines.last().last()
    if follows-die and "die" in run { lines.push(()) }
    if "text" not in run {
      lines.last().push(run)
      continue
    }
    for (nth, word) in run.text.split(" ").enumerate() {
      if nth > 0 { lines.push(()) }
      if word != "" { lines.last().push((text: word)) }
    }
  }
  lines.filter(line => line != ())
}

// Returns the lines of each of the `labels`, whose dice have this `side`. They are as large as fits
// a `slot`, and have several lines only if one will not do. It needs a context.
#let fitted-labels(labels, slot, side) = {
  let lines-of(all, size, side) = all.map(lines => lines.map(runs => label(runs, size, side)))
  let do-fit(all) = widest(all.flatten()) + 0.6 * u <= slot
  let whole = labels.map(runs => (runs,))

  let usual = lines-of(whole, if slot >= 9 * u { value-size } else { 9pt }, side)
  if do-fit(usual) { return usual }
  let small = lines-of(whole, small-size, calc.min(side, least-side))
  if do-fit(small) { return small }
  lines-of(labels.map(label-lines), small-size, calc.min(side, least-side))
}

// Draws upright bars, with a label under each `together` of them.
#let columns(chart, values, width, together) = context {
  let slots = chart.bars.chunks(together)
  let slot = calc.min(width / slots.len(), together * 12 * u)
  let pitch = 0.84 * slot / together
  let thickness = 0.9 * pitch
  let is-roomy = pitch >= 7 * u
  let side = calc.min(4.2 * u, pitch)

  let labels = fitted-labels(slots.map(bars => bars.first().label), slot, side)
  let line-height = 4.6 * u
  let label-pitch = line-height - 0.7 * u
  let labels-top = chart-height - calc.max(1, ..labels.map(array.len)) * label-pitch
  let roof = 3.4 * u
  let floor = labels-top - 0.7 * u - (together - 1) * line-height
  let most = scale-of(chart)

  block(width: width, height: chart-height, {
    for (nth, bar) in chart.bars.enumerate() {
      let left-edge = (calc.quo(nth, together) + 0.08) * slot + calc.rem(nth, together) * pitch
      let height = (floor - roof) * bar.value / most
      let value = value-label(bar, values.at(nth), if is-roomy { 9pt } else { small-size })
      layer(left-edge + (pitch - thickness) / 2, floor - height, bar-shape(bar, thickness, height))
      at(left-edge - pitch, floor - height - roof, 3 * pitch, roof - 0.9 * u, center + bottom, value)
      if bar.key != () {
        let key = label(bar.key, 9pt, 0.9 * side)
        at(left-edge - pitch, floor + 0.6 * u, 3 * pitch, line-height, center + horizon, key)
      }
    }
    for (nth, lines) in labels.enumerate() {
      for (row, line) in lines.enumerate() {
        let top = labels-top + row * label-pitch
        at((nth - 1) * slot, top, 3 * slot, label-pitch, center + horizon, line)
      }
    }
  })
}

// Draws rows of marks with lines between them.
#let marks-table(chart, width) = context {
  let pitch = calc.min(8.4 * u, chart-height / chart.rows.len())
  let count = calc.max(..chart.rows.map(row => row.len()))
  let side = calc.min(0.7 * pitch, 0.72 * width / count)

  let cells(size) = chart.rows.map(row => range(count).map(nth => {
    let cell = row.at(nth, default: (marks: (), red: false))
    if cell.red { return red-label(cell.marks, size, side) }
    label(cell.marks, size, side, weight: "regular")
  }))
  let widths(cells) = range(count).map(nth => widest(cells.map(row => row.at(nth))))
  let fits(size) = widths(cells(size)).sum() + (count - 1) * gap <= width
  let size = (label-size, 9pt).find(fits)
  let fitted = cells(if size == none { small-size } else { size })
  let spare = (width - widths(fitted).sum()) / count

  grid(
    columns: widths(fitted).map(each => each + spare),
    rows: pitch,
    align: center + horizon,
    stroke: (_, row) => if row > 0 { (top: strokes.thin) },
    ..fitted.flatten(),
  )
}

// Draws a chart, with the `values` of its bars and the `heads` of its groups as they are written.
#let drawn-chart(chart, values, heads, width) = block(width: width, if chart.kind == "bars" {
  bars(chart, values, heads, width)
} else if chart.kind == "table" {
  marks-table(chart, width)
} else {
  columns(chart, values, width, if chart.kind == "pairs" { 2 } else { 1 })
})

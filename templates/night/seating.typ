// The seating plan: for each round, its tables with their people in the order of the seats.
#import "parts.typ": *
#import "../sheet/names.typ": fitted-names

#let pitch = roomy(4.8mm)
#let table-head = roomy(8mm)
// Where the page is narrow for its type, a round's title goes over its tables and not beside them.
#let indent = if area.width > 160mm and not large { margin-column(area.width) } else { 0pt }
#let across = calc.max(1, int((area.width - indent + cell.gap) / roomy(42mm)))
#let width = (area.width - indent + cell.gap) / across - cell.gap

// `sides` has the names of each side.
#let one-table(word, number, sides, stroke) = {
  let inset = if sides.any(side => side.len() > 1) { 2.6mm } else { 0pt }
  let names = sides.flatten()
  inside(0pt, 0pt, width, table-head - roomy(1.8mm), bottom, sans(9pt, word + " ") + sans(15pt, str(number), weight: "bold"))
  line-at(0pt, table-head, width, stroke)
  for (seat, name) in fitted-names(names, (width - inset,) * names.len()).enumerate() {
    inside(inset, table-head + seat * pitch, width, pitch, bottom, name)
  }
  let seat = 0
  for side in sides {
    if side.len() > 1 {
      let bracket = block(width: 1.2mm, height: (side.len() - 1) * pitch, stroke: (rest: 0.8pt + red, right: none))
      layer(0.2mm, table-head + (seat + 0.74) * pitch, bracket)
    }
    seat += side.len()
  }
}

// The bands of one round: a line of tables each.
#let round-bands(at, round, names, word) = {
  let title = sans(11pt, title-of(round), weight: "bold", fill: red)
  let above = if indent == 0pt { block(width: area.width, inset: (top: 3mm), round-number(at) + h(3mm) + title) }
  round.tables.chunks(across).enumerate().map(((line, tables)) => {
    let tables = tables.map(sides => sides.map(side => side.map(person => names.at(person))))
    let top = if line == 0 { measure(above).height } else { 0pt }
    let stroke = if line == 0 { strokes.heavy } else { strokes.field }
    let drawn = {
      if line == 0 { layer(0pt, 0pt, above) }
      if line == 0 and above == none {
        inside(0pt, 0pt, indent, table-head - 1.8mm, bottom, round-number(at))
        line-at(0pt, table-head, indent - cell.gap, stroke)
        layer(0pt, table-head + 2.2mm, block(width: indent - cell.gap, title))
      }
      for (column, sides) in tables.enumerate() {
        layer(indent + column * (width + cell.gap), top, one-table(word, line * across + column + 1, sides, stroke))
      }
    }
    let seats = calc.max(2, ..tables.map(sides => sides.flatten().len()))
    (height: top + table-head + seats * pitch + 1mm, rows: 0, draw: _ => drawn)
  })
}

#let seating(night) = {
  let bands(room) = for (at, round) in night.rounds.enumerate() {
    let bands = round-bands(at, round, night.names, night.words.table.first())
    let height = height-of(bands, 0pt) + 3mm
    // A round stays on one page if one can hold it.
    if height > room.first { bands } else { ((height: height, rows: 0, draw: _ => stacked(bands, height, 0pt)),) }
  }
  own-pages(night.heads.seating, bands, legend: ((legend-icon("round"), night.words.round),))
}

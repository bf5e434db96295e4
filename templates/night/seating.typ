// The seating plan: for each round, its tables with their people in the order of the seats.
#import "parts.typ": *
#import "../sheet/names.typ": fitted-names

#let pitch = roomy(5mm)
#let table-head = roomy(9mm)
#let across = calc.max(1, int((area.width + 5.3mm) / roomy(46mm)))
#let width = (area.width + 5.3mm) / across - 5.3mm

// `sides` has the names of each side.
#let one-table(word, number, sides) = {
  let indent = if sides.any(side => side.len() > 1) { 2.6mm } else { 0pt }
  let names = sides.flatten()
  inside(0pt, 0pt, width, table-head - roomy(1.8mm), bottom, sans(9pt, word + " ") + sans(15pt, str(number), weight: "bold"))
  line-at(0pt, table-head, width, strokes.field)
  for (seat, name) in fitted-names(names, (width - indent,) * names.len()).enumerate() {
    inside(indent, table-head + seat * pitch, width, pitch, bottom, name)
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

#let round-head(at, title) = block(width: area.width, inset: (top: 2mm, bottom: roomy(2mm)), stroke: (bottom: strokes.heavy), {
  round-number(at)
  h(3mm)
  sans(15pt, title, weight: title-weight, fill: red)
})

#let seating(night) = {
  let (names, word) = (night.names, night.words.table.first())
  let bands = for (at, round) in night.rounds.enumerate() {
    let heading = round-head(at, title-of(round))
    for (line, tables) in round.tables.chunks(across).enumerate() {
      let tables = tables.map(sides => sides.map(side => side.map(person => names.at(person))))
      // A round's head stays with its first tables.
      let top = if line == 0 { measure(heading).height } else { 0pt }
      let seats = calc.max(..tables.map(sides => sides.flatten().len()))
      let drawn = {
        if line == 0 { layer(0pt, 0pt, heading) }
        for (column, sides) in tables.enumerate() {
          layer(column * (width + 5.3mm), top, one-table(word, line * across + column + 1, sides))
        }
      }
      ((height: top + table-head + seats * pitch + 1mm, rows: 0, draw: _ => drawn),)
    }
  }
  own-pages(night.heads.seating, _ => bands, gap: 2mm, legend: ((legend-icon("round"), night.words.round),))
}

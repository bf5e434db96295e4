// The standings: place points for each person and round, and their totals.
#import "parts.typ": *
#import "../sheet/names.typ": fitted-names
#import "../sheet/table.typ": margin-total, side-head

#let least = cell-width(3)

// What each place is worth.
#let key(night) = {
  let places = range(night.place_points.len()).map(at => str(at + 1) + ".") + (str(night.place_points.len() + 1) + ". …",)
  let edge = calc.max(margin-column(area.width), roomy(36mm))
  let row(words, cells) = (in-all-bold(9pt, words), ..cells)
  let table = grid(
    columns: (edge,) + (calc.min((area.width - edge) / places.len(), roomy(11mm)),) * places.len(),
    align: horizon,
    row-gutter: roomy(2.6mm),
    ..row(night.words.place, places.map(place => sans(11pt, place))),
    ..row(night.words.points, (night.place_points + (0,)).map(points => sans(15pt, str(points), weight: "bold", fill: red))),
  )
  let note = if night.rounds.any(round => round.plays > 1) { sans(9pt, night.words.ranking.join("\n"), fill: grey) }
  let is-wide = area.width > 160mm and not large
  band(pad(y: 3mm, if is-wide { grid(columns: (auto, 1fr), column-gutter: 6mm, align: horizon, table, note) } else {
    table + if note != none { block(above: roomy(3mm), note) }
  }))
}

#let writing-line(width, height, body) = known-as("digits-2", block(width: width, height: height, stroke: (bottom: strokes.thin), body))

// The number of the table at which somebody plays a round.
#let table-number(number) = if number != none { align(bottom, pad(bottom: 1.4mm, sans(8pt, str(number), fill: grey))) }

// For one table, as a scoresheet is: a column for each person and a row for each round.
#let in-columns(night, edge, room) = {
  let count = night.names.len()
  let column = calc.min((area.width - edge) / count - cell.gap, 48mm)
  let names = fitted-names(night.names, (column,) * count, lines: 2)
  let head = roomy(10mm)
  let indent = measure(round-number(night.rounds.len())).width + 2.6mm
  let titles = night.rounds.map(round => block(width: edge - indent, sans(9pt, title-of(round), weight: "bold")))
  let heights = titles.map(title => calc.max(measure(title).height + 3mm, cell.total)) + (cell.total,)
  let x(person) = edge + cell.gap + person * (column + cell.gap)
  let draw(run, growth) = {
    line-at(0pt, head, edge, strokes.heavy)
    for (person, name) in names.enumerate() { layer(x(person), 0pt, side-head((name,), column, head, 0pt)) }
    let y = head
    for at in run {
      let height = heights.at(at) + growth
      let is-total = at == titles.len()
      if is-total { layer(0pt, y, margin-total(edge, height, "sum", night.words.total)) } else {
        inside(0pt, y, edge, height, horizon, round-number(at))
        inside(indent, y, edge - indent, height, horizon, titles.at(at))
        line-at(0pt, y + height, edge, strokes.thin)
      }
      let field = if is-total { total-box(column, height, none) } else { writing-line(column, height, none) }
      for person in range(count) { layer(x(person), y, field) }
      y += height
    }
  }
  runs(heights, head, room).map(run => (height: head + run.map(at => heights.at(at)).sum(), rows: run.len(), draw: draw.with(run)))
}

// For a crowd: a row for each person. Rounds that do not fit beside each other get further pages.
#let in-rows(night, room) = {
  let total = cell-width(4)
  let most = calc.max(1, int((area.width - roomy(40mm) - total - cell.gap) / (least + cell.gap)))
  let across = calc.ceil(night.rounds.len() / calc.ceil(night.rounds.len() / most))
  let column = calc.min(30mm, (area.width - roomy(40mm) - total - cell.gap) / across - cell.gap)
  let edge = area.width - total - cell.gap - across * (column + cell.gap)
  let (head, height) = (roomy(8mm), cell.total + 1mm)
  let x(at) = edge + cell.gap + at * (column + cell.gap)
  let draw(rounds, names, tables, growth) = {
    let height = height + growth
    let heading(x, width, body) = layer(x, 0pt, block(
      width: width,
      height: head,
      inset: (bottom: roomy(1.8mm)),
      stroke: (bottom: strokes.heavy),
      align(bottom, body),
    ))
    heading(0pt, edge, icon("pawn", size: roomy(4mm)))
    for (at, round) in rounds.enumerate() { heading(x(at), column, round-number(round, size: 15pt)) }
    heading(area.width - total, total, icon("sum", size: roomy(4.4mm)))
    for (row, name) in fitted-names(names, (edge,) * names.len()).enumerate() {
      let y = head + row * height
      layer(0pt, y, block(width: edge, height: height, stroke: (bottom: strokes.thin), align(horizon, name)))
      for (at, round) in rounds.enumerate() {
        layer(x(at), y, writing-line(column, height, table-number(tables.at(row).at(round, default: none))))
      }
      layer(area.width - total, y + 1mm, total-box(total, height - 1mm, none))
    }
  }
  let (names, seated) = night
  for rounds in range(night.rounds.len()).chunks(across) {
    for run in runs((height,) * names.len(), head, room) {
      let (from, to) = (run.first(), run.last() + 1)
      let tables = if seated == () { ((),) * run.len() } else { seated.slice(from, to) }
      ((height: head + run.len() * height, rows: run.len(), draw: draw.with(rounds, names.slice(from, to), tables)),)
    }
  }
}

#let standings(night) = {
  let key = key(night)
  let words = night.rounds.map(round => title-of(round).split(" ")).flatten().dedup()
  let longest = calc.max(..words.map(word => measure(sans(9pt, word, weight: "bold")).width))
  let edge = calc.max(42mm - cell.gap, longest + measure(round-number(night.rounds.len())).width + 3mm)
  let is-one-table = night.seated == () and edge + night.names.len() * (least + cell.gap) <= area.width
  let bands(room) = {
    room.first -= key.height + 2mm
    (key,) + if is-one-table { in-columns(night, edge, room) } else { in-rows(night, room) }
  }
  let legend = ((legend-icon("round"), night.words.round), ..if night.seated != () { ((sans(8pt, "1", fill: grey), night.words.table),) })
  own-pages(night.heads.standings, bands, gap: 2mm, legend: legend)
}

// The standings have room for each person's place points in each round, and for their totals.
#import "../head.typ": margin-column
#import "../icons.typ": icon
#import "../lengths.typ": wide-area, wide-margin-column
#import "../sheet/lengths.typ": head-lift, key-gap
#import "../sheet/margin.typ": margin-total
#import "../sheet/names.typ": fitted-names
#import "../sheet/parts.typ": (
  cell, cell-width, in-all-bold, inside, known-as, legend-icon, line-at, runs, total-box,
)
#import "../sheet/table.typ": side-head
#import "../theme.typ": area, grey, large, layer, red, roomy, sans, strokes
#import "parts.typ": band, own-pages, round-number, title-of

// The least width of a column for points.
#let least = cell-width(3)

// The gap between two bands.
#let band-gap = 2mm

// With a column for each person: the height of the names, and the most width of a column.
#let names-height = roomy(10mm)
#let most-person-width = 48mm

// With a row for each person: the height of the rounds' numbers, the least width of the names, the
// most width of a round's column, and the width of the totals.
#let rounds-height = roomy(8mm)
#let least-name-width = roomy(40mm)
#let most-round-width = 30mm
#let total-width = cell-width(4)

// The gap between the totals of two people, and the height of a person's row.
#let total-gap = 1mm
#let person-height = cell.total + total-gap

// Sets a table of the places and their points. Its last column is for all further places.
#let points-table(words, points) = {
  let places = range(points.len()).map(at => str(at + 1) + ".")
  places.push(str(points.len() + 1) + ". …")
  points.push(0)

  let edge = calc.max(margin-column(area.width), roomy(36mm))
  let column = calc.min((area.width - edge) / places.len(), roomy(11mm))
  grid(
    columns: (edge,) + (column,) * places.len(),
    align: horizon,
    row-gutter: roomy(2.6mm),
    in-all-bold(9pt, words.place),
    ..places.map(place => sans(11pt, place)),
    in-all-bold(9pt, words.points),
    ..points.map(points => sans(15pt, str(points), weight: "bold", fill: red)),
  )
}

// Returns the band that says what each place is worth.
#let key(night) = {
  let table = points-table(night.words, night.place_points)
  let note = if night.rounds.any(round => round.plays > 1) {
    sans(9pt, night.words.ranking.join("\n"), fill: grey)
  }
  let both = if area.width > wide-area and not large {
    grid(columns: (auto, 1fr), column-gutter: 6mm, align: horizon, table, note)
  } else {
    table + if note != none { block(above: roomy(3mm), note) }
  }
  band(pad(y: 3mm, both))
}

// Draws a line to write points on, with `body` over it.
#let writing-line(width, height, body) = known-as(
  "digits-2",
  block(width: width, height: height, stroke: (bottom: strokes.thin), body),
)

// Sets the number of the table at which somebody plays a round, if there is one.
#let table-number(number) = if number != none {
  align(bottom, pad(bottom: 1.4mm, sans(8pt, str(number), fill: grey)))
}

// Returns where the column at position `at` starts, after a margin that is `edge` wide.
#let column-start(edge, column, at) = edge + cell.gap + at * (column + cell.gap)

// Sets a round's title as it stands in the margin.
#let margin-title(words) = sans(9pt, words, weight: "bold")

// Draws a `run` of rounds with a column for each person. The row after the last round is the total.
#let draw-in-columns(plan, run, growth) = {
  let (edge, column, indent, names, titles) = plan
  let starts = range(names.len()).map(person => column-start(edge, column, person))

  line-at(0pt, names-height, edge, strokes.heavy)
  for (x, name) in starts.zip(names) {
    layer(x, 0pt, side-head((name,), column, names-height, 0pt))
  }

  let y = names-height
  for at in run {
    let height = plan.heights.at(at) + growth
    if at == titles.len() {
      layer(0pt, y, margin-total(edge, height, "sum", plan.total-words))
      for x in starts { layer(x, y, total-box(column, height, none)) }
    } else {
      inside(0pt, y, edge, height, horizon, round-number(at))
      inside(indent, y, edge - indent, height, horizon, titles.at(at))
      line-at(0pt, y + height, edge, strokes.thin)
      for x in starts { layer(x, y, writing-line(column, height, none)) }
    }
    y += height
  }
}

// Returns the bands for one table, which are laid out as a scoresheet is: a column for each person,
// and a row for each round. The margin is `edge` wide.
#let in-columns(night, edge, room) = {
  let count = night.names.len()
  let column = calc.min((area.width - edge) / count - cell.gap, most-person-width)
  let indent = measure(round-number(night.rounds.len())).width + key-gap
  let titles = night.rounds.map(round => block(width: edge - indent, margin-title(title-of(round))))
  let heights = titles.map(title => calc.max(measure(title).height + 3mm, cell.total))
  heights.push(cell.total)

  let plan = (
    edge: edge,
    column: column,
    indent: indent,
    names: fitted-names(night.names, (column,) * count, lines: 2),
    titles: titles,
    heights: heights,
    total-words: night.words.total,
  )
  runs(heights, names-height, room).map(run => (
    height: names-height + run.map(at => heights.at(at)).sum(),
    rows: run.len(),
    draw: draw-in-columns.with(plan, run),
  ))
}

// Draws the head of a column that starts at `x`.
#let column-heading(x, width, body) = layer(x, 0pt, block(
  width: width,
  height: rounds-height,
  inset: (bottom: head-lift),
  stroke: (bottom: strokes.heavy),
  align(bottom, body),
))

// Draws a row for each of `names`, with a column for each of `rounds`. `tables` has each person's
// table in each round.
#let draw-in-rows(edge, column, rounds, names, tables, growth) = {
  let height = person-height + growth
  let starts = range(rounds.len()).map(at => column-start(edge, column, at))
  let total-start = area.width - total-width

  column-heading(0pt, edge, icon("pawn", size: roomy(4mm)))
  for (x, round) in starts.zip(rounds) {
    column-heading(x, column, round-number(round, size: 15pt))
  }
  column-heading(total-start, total-width, icon("sum", size: roomy(4.4mm)))

  for (row, name) in fitted-names(names, (edge,) * names.len()).enumerate() {
    let y = rounds-height + row * height
    let centred = align(horizon, name)
    layer(0pt, y, block(width: edge, height: height, stroke: (bottom: strokes.thin), centred))
    for (x, round) in starts.zip(rounds) {
      let number = table-number(tables.at(row).at(round, default: none))
      layer(x, y, writing-line(column, height, number))
    }
    layer(total-start, y + total-gap, total-box(total-width, height - total-gap, none))
  }
}

// Returns the bands for a crowd, with a row for each person. Rounds that do not fit beside each
// other get further pages.
#let in-rows(night, room) = {
  let (names, seated) = night
  let count = night.rounds.len()
  let for-rounds = area.width - least-name-width - total-width - cell.gap
  let most = calc.max(1, int(for-rounds / (least + cell.gap)))
  let across = calc.ceil(count / calc.ceil(count / most))
  let column = calc.min(most-round-width, for-rounds / across - cell.gap)
  let edge = area.width - total-width - cell.gap - across * (column + cell.gap)

  for rounds in range(count).chunks(across) {
    for run in runs((person-height,) * names.len(), rounds-height, room) {
      let people = run.map(person => names.at(person))
      let tables = run.map(person => seated.at(person, default: ()))
      let draw = draw-in-rows.with(edge, column, rounds, people, tables)
      ((height: rounds-height + run.len() * person-height, rows: run.len(), draw: draw),)
    }
  }
}

// Returns the width of a margin that has room for each round's number and each word of its title.
#let title-margin(rounds) = {
  let words = rounds.map(round => title-of(round).split(" ")).flatten().dedup()
  let longest = calc.max(..words.map(word => measure(margin-title(word)).width))
  let number-width = measure(round-number(rounds.len())).width
  calc.max(wide-margin-column - cell.gap, longest + number-width + 3mm)
}

// Sets the standings. Call it in a `context`.
#let standings(night) = {
  let key = key(night)
  let edge = title-margin(night.rounds)
  let columns-fit = edge + night.names.len() * (least + cell.gap) <= area.width
  let is-one-table = night.seated == () and columns-fit
  let bands(room) = {
    room.first -= key.height + band-gap
    (key,) + if is-one-table { in-columns(night, edge, room) } else { in-rows(night, room) }
  }

  let legend = ((legend-icon("round"), night.words.round),)
  if night.seated != () { legend.push((sans(8pt, "1", fill: grey), night.words.table)) }
  own-pages(night.heads.standings, bands, gap: band-gap, legend: legend)
}

// The standings are filled in by hand, with each person's points in each round, total and rank.
#import "../lengths.typ": wide-margin-column
#import "../sheet/lengths.typ": head-lift, key-gap
#import "../sheet/margin.typ": margin-total
#import "../sheet/names.typ": fitted-names
#import "../sheet/pages.typ": height-of
#import "../sheet/parts.typ": cell, cell-width, inside, legend-icon, line-at, runs, total-box
#import "../sheet/table.typ": side-head
#import "../theme.typ": area, grey, layer, roomy, sans, strokes
#import "parts.typ": own-pages, round-number, title-of
#import "points-key.typ": key-bands, round-bands
#import "signs.typ": absence-legend
#import "standings-rows.typ": in-rows, rank-ring, ranked-positions, rows-legend, writing-line

// The least width of a column for points.
#let least = cell-width(3)

// The gap between two bands.
#let band-gap = 2mm

// The height of the names over the columns, and the most width of a column.
#let names-height = roomy(10mm)
#let most-person-width = 48mm

// The width of the pawn that marks a column without a name.
#let pawn-width = 3.6mm

// The key takes at most this share of the first page.
#let most-key-share = 0.55

// The height of the row for the ranks.
#let rank-height = cell.circle + 3mm

// Returns the band that says what each place is worth. Templates of release 1 expect it here.
#let key(night) = key-bands(night).first()

// Sets a table's number in a cell for points. Templates of release 1 expect it here.
#let table-number(number) = if number != none {
  align(bottom, pad(bottom: 1.4mm, sans(8pt, str(number), fill: grey)))
}

// Returns where the column at position `at` starts, after a margin that is `edge` wide.
#let column-start(edge, column, at) = edge + cell.gap + at * (column + cell.gap)

// Sets a round's title as it stands in the margin.
#let margin-title(words) = sans(9pt, words, weight: "bold")

// Draws a `run` of rows with a column for each person. The rounds are followed by the total, and
// that by the rank.
#let draw-in-columns(plan, run, growth) = {
  let (edge, column, indent, names, titles, positions, words) = plan
  let starts = range(names.len()).map(person => column-start(edge, column, person))

  line-at(0pt, names-height, edge, strokes.heavy)
  for (person, (x, name)) in starts.zip(names).enumerate() {
    layer(x, 0pt, side-head((name,), column, names-height, 0pt))
    // The programme calls somebody without a name by this number.
    if name == none {
      let number = sans(9pt, str(person + 1), fill: grey)
      inside(x + pawn-width, 0pt, column, names-height - head-lift, bottom, number)
    }
  }

  let y = names-height
  for at in run {
    let height = plan.heights.at(at) + growth
    if at == titles.len() {
      layer(0pt, y, margin-total(edge, height, "sum", words.total))
      for x in starts { layer(x, y, total-box(column, height, none)) }
    } else if at > titles.len() {
      layer(0pt, y, margin-total(edge, height, "crown", words.rank))
      for x in starts { inside(x, y, column, height, center + horizon, rank-ring(cell.circle)) }
    } else {
      inside(0pt, y, edge, height, horizon, round-number(positions.at(at)))
      inside(indent, y, edge - indent, height, horizon, titles.at(at))
      line-at(0pt, y + height, edge, strokes.thin)
      for x in starts { layer(x, y, writing-line(column, height, none)) }
    }
    y += height
  }
}

// Returns the bands for one table, which are laid out as a scoresheet is: a column for each person,
// and a row for each round. The margin is `edge` wide. A late arrival gets a column if one fits.
#let in-columns(night, edge, room) = {
  let names = night.names
  if edge + (names.len() + 1) * (least + cell.gap) <= area.width { names.push(none) }
  let column = calc.min((area.width - edge) / names.len() - cell.gap, most-person-width)

  let positions = ranked-positions(night)
  let indent = measure(round-number(night.rounds.len())).width + key-gap
  let title-at(at) = block(width: edge - indent, margin-title(title-of(night.rounds.at(at))))
  let titles = positions.map(title-at)
  let heights = titles.map(title => calc.max(measure(title).height + 3mm, cell.total))
  heights += (cell.total, rank-height)

  let plan = (
    edge: edge,
    column: column,
    indent: indent,
    names: fitted-names(names, (column,) * names.len(), lines: 2),
    positions: positions,
    titles: titles,
    heights: heights,
    words: night.words,
  )
  runs(heights, names-height, room).map(run => (
    height: names-height + run.map(at => heights.at(at)).sum(),
    rows: run.len(),
    draw: draw-in-columns.with(plan, run),
  ))
}

// Returns the width of a margin that has room for each round's number and each word of its title.
#let title-margin(rounds) = {
  let words = rounds.map(round => title-of(round).split(" ")).flatten().dedup()
  let longest = calc.max(..words.map(word => measure(margin-title(word)).width))
  let number-width = measure(round-number(rounds.len())).width
  calc.max(wide-margin-column - cell.gap, longest + number-width + 3mm)
}

// Returns the bands that `table(room)` gives, with those of the `key` at the foot of the first
// page. A key that would take most of that page comes last.
#let with-key(table, key, room) = {
  let height = height-of(key, band-gap) + band-gap
  if height > most-key-share * room.first { return table(room) + key }

  let (first, ..others) = table((..room, first: room.first - height))
  (first, ..key, ..others)
}

// Sets the standings. Call it in a `context`.
#let standings(night) = {
  let edge = title-margin(night.rounds)
  let columns-fit = edge + night.names.len() * (least + cell.gap) <= area.width
  let is-one-table = night.seated == () and columns-fit
  let table = if is-one-table { in-columns.with(night, edge) } else { in-rows.with(night) }
  let key = if not is-one-table { round-bands(night) } + key-bands(night)
  let bands = with-key.with(table, key)

  let legend = ((legend-icon("round"), night.words.round),) + absence-legend(night)
  if not is-one-table { legend += rows-legend(night) }
  own-pages(night.heads.standings, bands, gap: band-gap, legend: legend)
}

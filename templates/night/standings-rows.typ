// The standings of a crowd have a row for each person, in alphabetical order, and spare ones.
#import "../icons.typ": icon, marks
#import "../lengths.typ": wide-area
#import "../sheet/lengths.typ": head-lift
#import "../sheet/names.typ": fitted-names
#import "../sheet/parts.typ": cell, cell-width, known-as, legend-icon, nameless, runs
#import "../theme.typ": area, grey, large, layer, red, roomy, sans, strokes
#import "signs.typ": absent-sign, is-absent

// The height of the columns' heads, and that of a person's row.
#let head-height = roomy(7mm)
#let row-height = cell.height

// The diameter of the ring for a rank.
#let ring-diameter = row-height - 1.4mm

// The widths of the columns. Those of the names and the rounds share what is left.
#let rank-width = cell-width(1)
#let least-name-width = roomy(36mm)
#let least-round-width = cell-width(2)
#let most-round-width = 22mm
#let total-width = cell-width(3)
#let tie-width = cell-width(1)

// Only a wide page has columns to count wins and second places in.
#let has-tie-columns = area.width > wide-area and not large

// Late arrivals get so many rows, and one more for each `people-for-a-spare-row`.
#let least-spare-rows = 2
#let people-for-a-spare-row = 20

// Returns the positions of the rounds that count.
#let ranked-positions(night) = range(night.rounds.len()).filter(at => night.rounds.at(at).is_ranked)

// Draws a ring to write a rank in.
#let rank-ring(diameter) = circle(radius: diameter / 2, stroke: 0.8pt + red)

// Draws a line to write points on, with `body` over it.
#let writing-line(width, height, body) = known-as(
  "digits-2",
  block(width: width, height: height, stroke: (bottom: strokes.thin), body),
)

// Sets the sign of the column that counts how often somebody had this `place`.
#let tie-sign(place) = sans(9.5pt, str(place) + ".", weight: "bold")

// Returns the entries of the legend for the signs over the columns.
#let rows-legend(night) = {
  ((legend-icon("crown"), night.words.rank),)
  if has-tie-columns { ((tie-sign(1), night.words.wins), (tie-sign(2), night.words.seconds)) }
}

// Sets what is known beforehand of somebody's points in the round at position `at`.
#let known-points(night, person, at) = if person != none and night.seated != () {
  let round = night.rounds.at(at)
  if person in round.byes {
    sans(11pt, round.bye_points, weight: "bold")
  } else if is-absent(person, night.seated.at(person).at(at), round) {
    absent-sign
  }
}

// Marks a line that waits for a name. Unless it is spare, it has the number by which the programme
// calls its `person`.
#let name-line(person) = nameless + if person != none { sans(9pt, str(person + 1), fill: grey) }

// Returns the columns of a page. Each has a `width`, a `heading` and a `stroke` for its lines, and
// `entry` gives what a person has in it.
#let columns-for(night, positions, name-width, round-width, name-of) = {
  let column(width, heading, entry: _ => none, stroke: strokes.thin, alignment: center) = {
    (width: width, heading: heading, entry: entry, stroke: stroke, alignment: alignment)
  }
  let name-heading = sans(9pt, night.words.name.first(), weight: "bold")
  let sign(name) = icon(name, size: roomy(4mm))
  let round-column(at) = {
    let runs = ((icon: "round"), (text: str(at + 1)))
    let heading = marks(runs, 11pt, weight: "bold", paint: red, icon-size: roomy(3.4mm))
    column(round-width, heading, entry: person => known-points(night, person, at))
  }

  // The rank is known only after the last round.
  let ring = if positions.last() == ranked-positions(night).last() { rank-ring(ring-diameter) }

  (column(rank-width, sign("crown"), entry: _ => ring, stroke: none),)
  (column(name-width, name-heading, entry: name-of, alignment: left),)
  positions.map(round-column)
  (column(total-width, sign("sum"), stroke: strokes.total),)
  if has-tie-columns { (1, 2).map(place => column(tie-width, tie-sign(place))) }
}

// Draws `columns` with a row for each of `people`, among whom `none` is a spare row.
#let draw-rows(columns, people, growth) = {
  let height = row-height + growth
  let x = 0pt
  for (width, heading, entry, stroke, alignment) in columns {
    layer(x, 0pt, block(
      width: width,
      height: head-height,
      inset: (bottom: head-lift),
      stroke: (bottom: strokes.heavy),
      align(alignment + bottom, heading),
    ))
    for (row, person) in people.enumerate() {
      let body = align(alignment + horizon, entry(person))
      let field = block(width: width, height: height, stroke: (bottom: stroke), body)
      layer(x, head-height + row * height, field)
    }
    x += width + cell.gap
  }
}

// Returns the bands for a crowd. Rounds that do not fit beside each other get further pages.
#let in-rows(night, room) = {
  let positions = ranked-positions(night)
  let tie-room = if has-tie-columns { 2 * (tie-width + cell.gap) } else { 0pt }
  let shared-width = area.width - rank-width - total-width - 2 * cell.gap - tie-room
  let for-rounds = shared-width - least-name-width
  let most = calc.max(1, int(for-rounds / (least-round-width + cell.gap)))
  let across = calc.ceil(positions.len() / calc.ceil(positions.len() / most))
  let spare-width = for-rounds - across * (least-round-width + cell.gap)
  let round-width = calc.min(most-round-width, least-round-width + spare-width / 2 / across)

  let spare-rows = least-spare-rows + calc.quo(night.names.len(), people-for-a-spare-row)
  let everybody = night.alphabetical + (none,) * spare-rows
  for positions in positions.chunks(across) {
    let name-width = shared-width - positions.len() * (round-width + cell.gap)
    for run in runs((row-height,) * everybody.len(), head-height, room) {
      let people = run.map(at => everybody.at(at))
      let names = people.map(person => if person != none { night.names.at(person) })
      let fitted = fitted-names(names, (name-width,) * names.len())
      let name-of(person) = {
        let name = fitted.at(people.position(other => other == person))
        if name == none { name-line(person) } else { name }
      }
      let columns = columns-for(night, positions, name-width, round-width, name-of)
      let draw = draw-rows.with(columns, people)
      ((height: head-height + run.len() * row-height, rows: run.len(), draw: draw),)
    }
  }
}

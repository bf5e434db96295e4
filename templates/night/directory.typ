// The directory lists a crowd in alphabetical order, with each person's table in each round.
#import "../icons.typ": icon, marks
#import "../sheet/lengths.typ": head-lift
#import "../sheet/names.typ": fitted-names
#import "../sheet/parts.typ": inside, legend-icon, line-at, runs
#import "../theme.typ": area, red, roomy, sans, strokes
#import "parts.typ": own-pages
#import "signs.typ": absence-legend, absent-sign, bye-legend, bye-sign, is-absent

// Up to this many people find themselves on the seating plan at a glance.
#let most-without-directory = 24

// The height of a column's head, and of a person's line.
#let head-height = roomy(7mm)
#let line-height = roomy(5.6mm)

// The least width of a name, the width of a table's number, and the gap between two columns.
#let least-name-width = roomy(38mm)
#let number-width = roomy(8.4mm)
#let column-gap = 6mm

// Sets where somebody is in the round at position `at`.
#let whereabouts(night, person, at) = {
  let table = night.seated.at(person).at(at)
  if table != none { return sans(11pt, str(table)) }
  if is-absent(person, table, night.rounds.at(at)) { absent-sign } else { bye-sign }
}

// Sets a round's sign and number over its column.
#let round-heading(round) = marks(
  ((icon: "round"), (text: str(round.number))),
  9.5pt,
  weight: "bold",
  paint: red,
  icon-size: roomy(2.8mm),
)

// Draws a column of `people` that starts at `x`, with their tables in the rounds at `positions`.
#let column(night, positions, people, x, width) = {
  let name-width = width - positions.len() * number-width
  let row(y, height, name, cells) = {
    inside(x, y, name-width, height - head-lift, bottom, name)
    for (at, body) in cells.enumerate() {
      let start = x + name-width + at * number-width
      inside(start, y, number-width, height - head-lift, bottom + right, body)
    }
  }

  let headings = positions.map(at => round-heading(night.rounds.at(at)))
  row(0pt, head-height, icon("pawn", size: roomy(4mm)), headings)
  line-at(x, head-height, width, strokes.heavy)

  let names = people.map(person => night.names.at(person))
  let fitted = fitted-names(names, (name-width,) * names.len())
  for (line, (person, name)) in people.zip(fitted).enumerate() {
    let y = head-height + line * line-height
    row(y, line-height, name, positions.map(at => whereabouts(night, person, at)))
    line-at(x, y + line-height, width, strokes.thin)
  }
}

// Returns the bands for the rounds at `positions`, each of which is a page's columns.
#let directory-bands(night, positions, room) = {
  let least-width = least-name-width + positions.len() * number-width
  let across = calc.max(1, int((area.width + column-gap) / (least-width + column-gap)))
  let width = (area.width + column-gap) / across - column-gap

  let order = night.alphabetical
  let pages = runs((line-height,) * order.len(), head-height, room, beside: across).chunks(across)
  pages.map(columns => {
    let people = columns.flatten().map(at => order.at(at))
    let lines = calc.ceil(people.len() / across)
    let drawn = for (at, people) in people.chunks(lines).enumerate() {
      column(night, positions, people, at * (width + column-gap), width)
    }
    (height: head-height + lines * line-height, rows: 0, draw: _ => drawn)
  })
}

// Sets the directory from a fresh page on, if the people are many. Call it in a `context`.
#let directory(night) = if night.names.len() > most-without-directory {
  let positions = range(night.rounds.len())
  let most = int((area.width - least-name-width) / number-width)
  let at-once = calc.ceil(positions.len() / calc.ceil(positions.len() / most))
  let bands(room) = for part in positions.chunks(at-once) { directory-bands(night, part, room) }

  let legend = ((legend-icon("round"), night.words.round),)
  legend += bye-legend(night) + absence-legend(night)
  own-pages(night.heads.directory, bands, gap: column-gap, legend: legend)
}

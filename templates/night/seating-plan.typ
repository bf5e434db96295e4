// The seating plan shows each round's tables, with their people in the order of the seats, and
// who sits the round out.
#import "../head.typ": margin-column
#import "../icons.typ": marks
#import "../lengths.typ": wide-area
#import "../sheet/lengths.typ": head-lift
#import "../sheet/names.typ": fitted-names
#import "../sheet/pages.typ": height-of, stacked
#import "../sheet/parts.typ": cell, inside, legend-icon, line-at
#import "../theme.typ": area, grey, in-all, large, layer, red, roomy, sans, strokes
#import "directory.typ": directory
#import "parts.typ": band, own-pages, round-number, title-of
#import "signs.typ": bye-sign

// The distance from one name down to the next, and the height of the head over a table's names.
#let pitch = roomy(4.8mm)
#let table-head = roomy(8mm)

// The width of the margin column. Where the page is narrow for its type there is none, and a
// round's title goes over its tables and not beside them.
#let indent = if area.width > wide-area and not large { margin-column(area.width) } else { 0pt }

// The least distance from the start of one table to that of the next.
#let least-table-pitch = roomy(42mm)

// The number of tables that stand side by side, and the width of each.
#let across = calc.max(1, int((area.width - indent + cell.gap) / least-table-pitch))
#let width = (area.width - indent + cell.gap) / across - cell.gap

// Where there are teams, names are indented this much, for the brackets that join partners.
#let bracket-room = 2.6mm

// The space under a round that stays on one page.
#let under-round = 3mm

// Draws the bracket that joins `count` partners, the first of whom has `seat`.
#let team-bracket(seat, count) = {
  let stroke = (rest: 0.8pt + red, right: none)
  let bracket = block(width: 1.2mm, height: (count - 1) * pitch, stroke: stroke)
  layer(0.2mm, table-head + (seat + 0.74) * pitch, bracket)
}

// Draws a table under the `word` for "table" and its `number`. `sides` has the names of each side.
#let one-table(word, number, sides, stroke) = {
  let title = sans(9pt, word + " ") + sans(15pt, str(number), weight: "bold")
  inside(0pt, 0pt, width, table-head - head-lift, bottom, title)
  line-at(0pt, table-head, width, stroke)

  let inset = if sides.any(side => side.len() > 1) { bracket-room } else { 0pt }
  let names = sides.flatten()
  for (seat, name) in fitted-names(names, (width - inset,) * names.len()).enumerate() {
    inside(inset, table-head + seat * pitch, width, pitch, bottom, name)
  }

  let seat = 0
  for side in sides {
    if side.len() > 1 { team-bracket(seat, side.len()) }
    seat += side.len()
  }
}

// Returns a round's number and title as `drawn`, and the `height` that they take over its tables.
#let round-head(at, round) = {
  let title = sans(11pt, title-of(round), weight: "bold", fill: red)
  if indent == 0pt {
    let above = block(width: area.width, inset: (top: 3mm), round-number(at) + h(3mm) + title)
    return (drawn: layer(0pt, 0pt, above), height: measure(above).height)
  }

  let beside = {
    inside(0pt, 0pt, indent, table-head - head-lift, bottom, round-number(at))
    line-at(0pt, table-head, indent - cell.gap, strokes.heavy)
    layer(0pt, table-head + 2.2mm, block(width: indent - cell.gap, title))
  }
  (drawn: beside, height: 0pt)
}

// Draws a round's number beside a further line of its tables, which may be on another page.
#let round-reminder(at) = {
  let runs = ((icon: "round"), (text: str(at + 1)))
  let number = marks(runs, 9pt, paint: grey, icon-size: roomy(3mm))
  let side = if indent == 0pt { right } else { left }
  inside(0pt, 0pt, area.width, table-head - head-lift, bottom + side, number)
}

// Returns the bands of one round, each of which is a line of tables.
#let round-bands(at, round, names, word) = {
  let head = round-head(at, round)
  let named(sides) = sides.map(side => side.map(person => names.at(person)))

  for (line, tables) in round.tables.map(named).chunks(across).enumerate() {
    let top = if line == 0 { head.height } else { 0pt }
    let stroke = if line == 0 { strokes.heavy } else { strokes.field }
    let drawn = {
      if line == 0 { head.drawn } else { round-reminder(at) }
      for (column, sides) in tables.enumerate() {
        let number = line * across + column + 1
        layer(indent + column * (width + cell.gap), top, one-table(word, number, sides, stroke))
      }
    }
    let seats = calc.max(2, ..tables.map(sides => sides.flatten().len()))
    ((height: top + table-head + seats * pitch + 1mm, rows: 0, draw: _ => drawn),)
  }
}

// Returns the bands that name those who sit a round out, and what they get.
#let bye-bands(round, names, words) = if round.byes != () {
  let label = [#bye-sign#h(1.6mm)#sans(9pt, in-all(words.bye))]
  if round.bye_points != none {
    label += sans(9pt, fill: grey)[ (#in-all(words.points): #round.bye_points)]
  }
  let named = round.byes.map(person => names.at(person))
  let lines = fitted-names(named, (width,) * named.len()).chunks(across)
  let line-of(names) = grid(columns: (width,) * across, column-gutter: cell.gap, ..names)

  for (at, line) in lines.enumerate() {
    let heading = if at == 0 { block(inset: (top: roomy(1mm), bottom: roomy(2.2mm)), label) }
    (band(pad(left: indent, top: roomy(2.2mm), heading + line-of(line))),)
  }
}

// Joins a round's bands into one if a page can hold them, so that the round stays on one page.
#let kept-together(bands, room) = {
  let height = height-of(bands, 0pt) + under-round
  if height > room.first { return bands }

  ((height: height, rows: 0, draw: _ => stacked(bands, height, 0pt)),)
}

// Sets the seating plan, and for a crowd the directory. Call it in a `context`.
#let seating-plan(night) = {
  let (names, words) = night
  let bands(room) = for round in night.rounds {
    let tables = round-bands(round.number - 1, round, names, words.table.first())
    kept-together(tables + bye-bands(round, names, words), room)
  }
  own-pages(night.heads.seating, bands, legend: ((legend-icon("round"), words.round),))
  directory(night)
}

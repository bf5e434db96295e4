// An evening's first page lists the rounds in their order, and what to bring.
#import "../head.typ": emblem, house-rule, margin-column
#import "../icons.typ": luck, marks
#import "../lengths.typ": emblem-clearance, fact-icon-side, fact-size, wide-margin-threshold
#import "../sheet/parts.typ": in-all-bold, inside, legend-icon, line-at
#import "../theme.typ": area, grey, in-all, in-language, ink, large, red, roomy, sans, strokes
#import "long-text.typ": breakable
#import "parts.typ": band, own-pages, round-number
#import "signs.typ": starter-sign

// The width of the margin column, and whether it has room for emblems and side heads.
#let indent = margin-column(area.width)
#let is-margin-wide = indent > wide-margin-threshold

// The width beside the margin column.
#let text-width = area.width - indent

// A round's facts stand beside its title where they have room, and otherwise under its reminder.
#let are-facts-beside = text-width > 120mm and not large

// A round's row is as high as its words, but at least `least-row-height`, plus `row-padding`.
#let least-row-height = 10mm
#let row-padding = 6mm

// The least width of a column of things to bring, and the side of the box to tick before each.
#let thing-width = roomy(46mm)
#let tick-box-side = roomy(4mm)

// Words stand this much lower than the top of a box to tick, so that they look level with it.
#let tick-box-drop = 0.7mm

// The space over the things to bring, and that between their lines.
#let over-things = 8mm
#let between-things = 4mm

// Sets a pictogram with its words.
#let round-fact(name, words) = marks(
  ((icon: name), (text: " " + words)),
  fact-size,
  weight: "semibold",
  icon-size: fact-icon-side,
)

// Says how much skill a round's game takes, how often it is played, and for how long.
#let round-facts(round) = grid(
  columns: (roomy(12mm), roomy(12mm), roomy(19mm)),
  align: horizon,
  if round.skill != none { luck(round.skill, size: roomy(2.4mm)) },
  round-fact("flag", str(round.plays) + "×"),
  round-fact("clock", str(round.minutes) + "\u{a0}min"),
)

// Sets a game's title, and after it those of the other languages, unbroken if they are short.
#let round-titles(head) = {
  let (first, ..others) = head.texts.map(language => language.title).dedup()
  sans(15pt, first, weight: if ink { "bold" } else { "black" })

  if others != () {
    let words = sans(9.5pt, in-all(others), fill: grey)
    let longest-unbroken = text-width - 45mm
    if measure(words).width < longest-unbroken { words = box(words) }
    [#h(1.4mm) #words]
  }
}

// Says after `word` who starts a round at a single table, and who plays together. Somebody without
// a name goes by the number that they have in the standings.
#let line-up(round, names, word) = {
  let name-of(person) = if names.at(person) == none {
    marks(((icon: "pawn"), (text: str(person + 1))), 9.5pt, weight: "bold")
  } else {
    sans(9.5pt, breakable(names.at(person)), weight: "bold")
  }
  let sides = round.tables.first()
  let has-teams = sides.any(side => side.len() > 1)
  let shown = if has-teams { sides } else { sides.slice(0, 1) }

  [#starter-sign#h(1.6mm)#sans(9.5pt, word)#h(1.6mm)]
  sans(9.5pt, shown.map(side => side.map(name-of).join(" + ")).join(" – "))
}

// Sets all that is said of a round beside the margin column. `starter` may say who starts.
#let round-words(round, starter) = {
  let first = round.head.texts.first()
  let titles = round-titles(round.head)
  let facts = round-facts(round)
  let line-gap = roomy(2.8mm)
  let note-gap = roomy(2.4mm)

  block(width: text-width, in-language(first.lang, {
    if are-facts-beside {
      grid(columns: (1fr, auto), column-gutter: 4mm, titles, facts)
    } else {
      block(titles)
    }
    if first.reminder != () { block(above: line-gap, sans(9.5pt, first.reminder.join(" "))) }
    if round.head.house_rule != none { block(above: note-gap, house-rule(round.head)) }
    if round.plays > 1 or not round.is_ranked {
      block(above: note-gap, sans(9pt, round.result_rule.first(), fill: grey))
    }
    if starter != none { block(above: note-gap, starter) }
    if not are-facts-beside { block(above: line-gap, facts) }
  }))
}

// Returns the band for the round at position `at`.
#let round-row(at, round, starter: none) = {
  let words = round-words(round, starter)
  let height = calc.max(measure(words).height, least-row-height) + row-padding

  let draw(growth) = {
    let height = height + growth
    inside(0pt, 0pt, indent, height, horizon, round-number(at))
    if is-margin-wide {
      let emblem = emblem(round.head.emblem, 9mm, 20mm)
      inside(0pt, 0pt, indent - emblem-clearance, height, horizon + right, emblem)
    }
    inside(indent, 0pt, text-width, height, horizon, words)
    line-at(0pt, height, area.width, strokes.thin)
  }
  (height: height, rows: 1, draw: draw)
}

// Sets the words of the further languages in grey, each on a new line.
#let further-lines(words) = for word in words { linebreak() + sans(9pt, word, fill: grey) }

// Sets one thing to bring, in each language, after a box to tick.
#let thing(words) = {
  let (first, ..others) = words.dedup()
  grid(
    columns: (roomy(6.4mm), 1fr),
    block(width: tick-box-side, height: tick-box-side, stroke: strokes.field),
    pad(top: roomy(tick-box-drop), sans(11pt, first, weight: "bold") + further-lines(others)),
  )
}

// Returns the bands for the things to bring, a few to a line.
#let things(night) = {
  let across = calc.max(1, int(text-width / thing-width))
  let line-of(things) = grid(columns: (1fr,) * across, column-gutter: 3mm, ..things.map(thing))
  let lines = night.bring.chunks(across).map(line-of)

  if large or not is-margin-wide {
    let heading = pad(top: over-things, text(fill: red, in-all-bold(10.5pt, night.words.bring)))
    let padded = lines.map(line => pad(top: between-things, line))
    // The heading stays on the page of the first line.
    return padded.enumerate().map(((at, line)) => band(if at == 0 { heading } + line))
  }

  let (first, ..others) = night.words.bring
  let heading = sans(10.5pt, first, weight: "bold", fill: red) + further-lines(others)
  lines.enumerate().map(((at, line)) => band(pad(
    top: if at == 0 { over-things } else { between-things },
    grid(columns: (indent, 1fr), if at == 0 { pad(top: tick-box-drop, heading) }, line),
  )))
}

// Returns the band with the line under the head. It has the date, and names the guests if no
// seating plan does.
#let guest-band(night) = {
  let names = night.names.filter(name => name != none)
  let line(words, ..style) = pad(left: indent, bottom: roomy(2.2mm), sans(11pt, words, ..style))
  let lines = {
    if night.date != none { line(night.date, weight: "bold", fill: red) }
    if night.seated == () and names != () { line(breakable(in-all(names)), weight: "bold") }
  }
  band(block(width: 100%, inset: (top: 2mm), stroke: (bottom: strokes.heavy), lines))
}

// Sets the programme. Call it in a `context`.
#let programme(night) = {
  let starter(round) = if night.seated == () and night.names.len() > 1 {
    line-up(round, night.names, night.words.starter.first())
  }
  let row((at, round)) = round-row(at, round, starter: starter(round))
  let rounds = night.rounds.enumerate().map(row)
  let bands = (guest-band(night), ..rounds, ..things(night))

  let dot-size = roomy(1.8mm)
  let legend = (
    (legend-icon("round"), night.words.round),
    (legend-icon("flag"), night.words.plays),
    (luck(1, size: dot-size), night.words.luck),
    (luck(3, size: dot-size), night.words.skill),
  )

  let head = night.heads.programme
  head.texts = head.texts.map(language => (..language, title: breakable(language.title)))
  own-pages(head, _ => bands, legend: legend)
}

// The key, which gives each sign of the booklet its one meaning.
#import "../figures/parts.typ": (
  arrow, dotted, figure-counter, figure-die, lost, order-letter, skipped,
)
#import "../figures/signs.typ": out-sign
#import "../icons.typ": icon, luck, pen
#import "../theme.typ": blue, handwriting, large, layer, red, sans, strokes
#import "fitting.typ": kept-whole
#import "measures.typ": language, small-head, u
#import "page.typ": gutter, width, word

// The side of a sign, and the width of its column.
#let side = 4.2 * u
#let sign-column = 8.4 * u

// The gap between two entries. In large print they wrap, and need more to stay apart.
#let entry-gap = if large { 1.2 * u } else { 0.8 * u }

// The least width of an entry in one language, and in several.
#let least-entry-width = (one: 48 * u, several: 85 * u)

// The most symbols that stand in a line of their entry.
#let symbols-per-line = 2

// Templates draw these pictograms of their own accord. Others come with a game's marks.
#let common-pictograms = (
  "counter", "pot", "bank", "cup", "stop", "pencil", "eye", "turn", "tick", "sum", "shield",
)

// These pictograms have entries of another name.
#let explained-pictograms = ("pawn", "clock", "cake", "cross", "crown", "sad")

// Returns the names of the pictograms in the marks of the booklet's games. Marks lie at many depths
// of the data, so its text is searched.
#let marked-pictograms() = {
  let found = read("/document.json").matches(regex("\"icon\": ?\"([\\w-]+)\""))
  found.map(match => match.captures.first()).dedup().sorted()
}

// Returns the signs of a game's facts, each after the name of its word.
#let fact-signs() = (
  ("players", icon("pawn", size: side)),
  ("minutes", icon("clock", size: side)),
  ("age", icon("cake", size: side)),
  ..(1, 2, 3).map(skill => ("skill_" + str(skill), luck(skill, size: 2.2 * u))),
)

// Draws a small bubble, as for what a player says.
#let small-bubble = box(
  height: side,
  inset: (x: 1.4 * u),
  radius: (rest: side / 2, bottom-left: 0pt),
  stroke: strokes.field,
  align(horizon, sans(9pt, "3", weight: "bold")),
)

// Draws a small dashed box, as for what a player keeps secret.
#let secret-box = box(
  width: side,
  height: side,
  radius: 0.8 * u,
  stroke: strokes.cut,
  align(center + horizon, sans(9pt, "3", weight: "bold")),
)

// Draws a field with a player's stroke through it.
#let struck-field = box(width: side, height: side, align(top + left, {
  layer(0pt, 0pt, line(start: (0pt, side), end: (side, 0pt), stroke: pen(blue, 0.9pt)))
  circle(radius: side / 2, stroke: 0.6pt)
}))

// Returns the marks that mean the same in every kind of figure, each after the name of its word.
#let figure-signs() = (
  ("mark_counts", figure-die(5, state: "counts", side: side)),
  ("mark_new_die", figure-die(5, state: "new", side: side)),
  ("mark_grey_die", figure-die(5, is-grey: true, side: side)),
  ("mark_new", figure-counter(state: "new", side: side)),
  ("mark_gone", circle(radius: side / 2, stroke: dotted)),
  ("mark_moves", arrow(length: 1.4 * side, paint: red)),
  ("mark_lost", lost(side)),
  ("mark_out", out-sign(side)),
  ("mark_said", small-bubble),
  ("mark_secret", secret-box),
  ("mark_written", handwriting(11pt, "12")),
  ("mark_struck", struck-field),
  ("mark_order", order-letter(0)),
  ("mark_skipped", skipped),
  ("wins", icon("crown", size: side)),
  ("mark_loses", icon("sad", size: side)),
)

// Returns the other pictograms, each after the name of its word. One without a word of its own is
// a symbol, which names a field or a side.
#let pictogram-signs() = {
  let names = (common-pictograms + marked-pictograms()).dedup()
  names = names.filter(name => name not in explained-pictograms)
  let word-name(name) = "sign_" + name.replace("-", "_")
  let has-word(name) = word-name(name) in language(0).words

  names.filter(has-word).map(name => (word-name(name), icon(name, size: side)))
  let symbols = names.filter(name => not has-word(name))
  if symbols != () {
    let drawn = symbols.map(name => icon(name, size: sign-column / symbols-per-line))
    (("mark_symbol", grid(columns: calc.min(symbols.len(), symbols-per-line), ..drawn)),)
  }
}

// Sets the key in `langs`.
#let sign-key(langs) = {
  let least = if langs.len() > 1 { least-entry-width.several } else { least-entry-width.one }
  let count = calc.max(1, int((width + gutter) / least))
  let entry((name, mark)) = (
    pdf.artifact(grid(columns: 2, align: horizon, block(height: side), mark)),
    sans(8.5pt, word(langs, name)),
  )
  let entries = (fact-signs() + figure-signs() + pictogram-signs()).map(entry)

  kept-whole(above: 6mm, {
    block(sticky: true, below: 2.6mm, small-head(word(langs, "signs")))
    grid(
      columns: (sign-column, 1fr) * count,
      column-gutter: 2 * u,
      row-gutter: entry-gap,
      align: (center + horizon, left + horizon),
      ..entries.flatten().map(grid.cell.with(breakable: false)),
    )
  })
}

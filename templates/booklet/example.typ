// Draws a game's examples, as tables or as diagrams of a board.
// It stays for templates that were exported from release 1. The booklet now draws with `figures/`.

// This passes names on to templates that were exported from release 1, which expect them here.
#import "ledger.typ": *

// These are the names that this file itself uses.
#import "../theme.typ": large, sans
#import "acts.typ": act
#import "ledger.typ": ledger-figure
#import "lengths.typ": diagram-gap
#import "measures.typ": book, sign, u

// The least height of the head over a diagram, and that of each of its lines.
#let diagram-head = 5 * u
#let head-line = 4 * u

// A diagram is no higher than this, which leaves room on its page for the heads over it. The
// figures of the web page stand on no page.
#let most-diagram-height = if "making" in book {
  import "page.typ": height
  height - 24 * u
} else {
  calc.inf * 1mm
}

// In large print, no more diagrams than this share a row, and none is wider unless it has to be.
#let most-large-across = 3
#let most-large-side = 100mm

// The gap between two rows of diagrams.
#let diagram-row-gap = 2 * u

// The head over a diagram shows at most this many of the turn's acts, and "…" for the rest.
#let most-acts = 3

// Shows a picture of a board, `width` wide.
#let diagram(picture, width) = image(
  picture.svg,
  format: "svg",
  width: width,
  height: width * picture.aspect,
  alt: "",
)

// Sets one row of a gallery, which is never broken. Its pictures are `side` wide, and start level.
#let gallery-row(items, side, across) = {
  let padded(cells) = cells + (none,) * (across - cells.len())
  let tall-enough(head) = grid(columns: 2, align: horizon, block(height: diagram-head), head)
  let heads = items.map(((head, _)) => tall-enough(head))
  let pictures = items.map(((_, picture)) => {
    diagram(picture, calc.min(side, most-diagram-height / picture.aspect))
  })

  block(breakable: false, above: diagram-row-gap, grid(
    columns: (side,) * across,
    column-gutter: diagram-gap,
    row-gutter: if large { 2mm } else { 0.6mm },
    align: (_, y) => left + if y == 0 { bottom } else { top },
    ..padded(heads),
    ..padded(pictures),
  ))
}

// Sets `items` in rows of `across`, with pictures that are at `most` so wide.
#let gallery-rows(items, width, across, most) = {
  let side = calc.min(most, (width + diagram-gap) / across - diagram-gap)
  for row in items.chunks(across) { gallery-row(row, side, across) }
}

// Sets `items` in large print, with as many to a row as stay large. A whole board may thus take the
// page's width, while the excerpts after it share a row.
#let large-gallery(items, width) = {
  let least(item) = item.last().large_width * 1mm
  let fitting(item) = int((width + diagram-gap) / (least(item) + diagram-gap))
  let across(item) = calc.clamp(fitting(item), 1, most-large-across)

  let runs = ()
  for item in items {
    if runs == () or across(runs.last().first()) != across(item) { runs.push(()) }
    runs.last().push(item)
  }
  for run in runs {
    let most = calc.max(most-large-side, ..run.map(least))
    gallery-rows(run, width, across(run.first()), most)
  }
}

// Sets `items`, each of which is a head and a picture, `across` to a row and at `most` so wide.
// In large print, the pictures themselves say how wide they have to be.
#let gallery(items, width, across, most: 46mm) = block(if large {
  large-gallery(items, width)
} else {
  gallery-rows(items, width, across, most)
})

// Sets the head of a turn's diagram: its `words`, and then its acts, on as many lines as they take.
#let turn-head(words, acts) = {
  let worded(body) = box(height: head-line, baseline: bottom, align(horizon, body))
  let shown = acts.slice(0, calc.min(acts.len(), most-acts))

  let parts = (worded(sans(8pt, words, weight: "bold")), ..shown.map(each => act(each, head-line)))
  if shown.len() < acts.len() { parts.push(worded(sans(8pt, "…"))) }
  par(leading: 0.8 * u, parts.join(h(1.5 * u, weak: true)))
}

// Returns a `gallery` item for each turn, whose head has its number, its player and its dice.
#let turn-items(example) = {
  let turns = example.turns.zip(example.ledger.steps)
  turns.enumerate().map(((nth, (picture, step))) => {
    let number = if example.turns.len() > 1 { str(nth + 1) + ". " }
    (turn-head(number + step.names.join(", ", default: ""), step.acts), picture)
  })
}

// Returns the `gallery` item for the board as play begins.
#let setup-item(game) = (sign("flag"), game.setup)

// Draws one example, as diagrams if it has them and else as a table whose dice have `side`.
#let example-figure(example, width, side, across: 2, with-slips: true) = if example.turns != () {
  gallery(turn-items(example), width, across)
} else if example.ledger.steps != () {
  ledger-figure(example.ledger, width, side, with-slips: with-slips)
}

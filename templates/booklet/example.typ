// Draws a game's examples, as tables or as diagrams of a board.

// This passes names on to templates that were exported from release 1, which expect them here.
#import "ledger.typ": *

// These are the names that this file itself uses.
#import "../theme.typ": sans
#import "acts.typ": act
#import "ledger.typ": ledger-figure
#import "lengths.typ": diagram-gap
#import "measures.typ": sign, u

// The height of the line over a diagram.
#let diagram-head = 5 * u

// The line over a diagram shows at most this many of the turn's acts.
#let most-acts = 3

// Shows a picture of a board, `width` wide.
#let diagram(picture, width) = image(
  picture.svg,
  format: "svg",
  width: width,
  height: width * picture.aspect,
  alt: "",
)

// Sets `items`, each of which is a head and a picture, `across` to a row and at `most` so wide.
#let gallery(items, width, across, most: 46mm) = {
  let side = calc.min(most, (width + diagram-gap) / across - diagram-gap)
  let cells = items.map(((head, picture)) => block(breakable: false, {
    block(height: diagram-head, align(horizon, head))
    v(0.6mm)
    diagram(picture, side)
  }))
  grid(columns: (side,) * across, column-gutter: diagram-gap, row-gutter: 2mm, ..cells)
}

// Returns a `gallery` item for each turn, whose head has its number, its player and its dice.
#let turn-items(example) = {
  let turns = example.turns.zip(example.ledger.steps)
  turns.enumerate().map(((nth, (picture, step))) => {
    let number = if example.turns.len() > 1 { str(nth + 1) + ". " }
    let name = sans(8pt, number + step.names.join(", "), weight: "bold")
    let shown = step.acts.slice(0, calc.min(step.acts.len(), most-acts))
    (stack(dir: ltr, spacing: 1.5 * u, name, ..shown.map(each => act(each, 4 * u))), picture)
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

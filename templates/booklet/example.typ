// A game's examples: tables, or diagrams of a board.
#import "ledger.typ": *

#let diagram(picture, width) = image(picture.svg, format: "svg", width: width, height: width * picture.aspect, alt: "")

// Pictures with a line over each, `across` to a row.
#let gallery(items, width, across, most: 46mm) = {
  let side = calc.min(most, (width + 3mm) / across - 3mm)
  grid(columns: (side,) * across, column-gutter: 3mm, row-gutter: 2mm, ..items.map(((head, picture)) => {
      block(breakable: false, block(height: 5 * u, align(horizon, head)) + v(0.6mm) + diagram(picture, side))
    }))
}

// Each turn, under its number, its player and its dice.
#let turn-items(example) = (
  example
    .turns
    .zip(example.ledger.steps)
    .enumerate()
    .map(((nth, (picture, step))) => {
      let name = sans(8pt, if example.turns.len() > 1 { str(nth + 1) + ". " } + step.names.join(", "), weight: "bold")
      (
        stack(
          dir: ltr,
          spacing: 1.5 * u,
          name,
          ..step.acts.slice(0, calc.min(step.acts.len(), 3)).map(each => act(each, 4 * u)),
        ),
        picture,
      )
    })
)

#let setup-item(game) = (sign("flag"), game.setup)

#let example-figure(example, width, side, across: 2, with-slips: true) = if example.turns != () {
  gallery(turn-items(example), width, across)
} else if example.ledger.steps != () { ledger-figure(example.ledger, width, side, with-slips: with-slips) }

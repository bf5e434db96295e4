// Draws an example in the kind of figure that it declares.
#import "board.typ": board-figure
#import "chain.typ": chain-figure
#import "dice.typ": dice-figure
#import "heaps.typ": heaps-figure
#import "ledger.typ": ledger-figure
#import "mat.typ": mat-figure
#import "ranking.typ": ranking-figure
#import "sheet.typ": sheet-figure
#import "stack.typ": stack-figure
#import "track.typ": track-figure

// The function that draws each kind, from the kind's data and the width that it may take.
#let kinds = (
  board: board-figure,
  chain: chain-figure,
  dice: dice-figure,
  heaps: heaps-figure,
  ledger: ledger-figure,
  mat: mat-figure,
  ranking: ranking-figure,
  sheet: sheet-figure,
  stack: stack-figure,
  track: track-figure,
)

// Draws an example at its true size. What is wider than `width` goes on in further rows.
#let example-figure(example, width) = {
  let figure = (..example.figure, diagrams: example.diagrams)
  kinds.at(figure.kind)(figure, width)
}

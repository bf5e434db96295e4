// A cell with room for the arithmetic. Its points stand at the end of the line or, in a narrow
// column, under it.
#import "parts.typ": cell-width, hand

// The least length of a line for the arithmetic.
#let least-working-width = 28mm * hand

// Says whether a `row` has the arithmetic over its points, if they share this `width`.
#let has-two-lines(row, width) = {
  row.shape == "working" and width < least-working-width + cell-width(row.digits)
}

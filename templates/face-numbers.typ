// Keeps the number legible on a die whose face has no pips.
#import "theme.typ": sized

// Faces up to this one show pips.
#let most-pips = 6

// The type size of the number on a face above six, as a share of the die's side.
#let face-number-share = 1.9pt / 1mm

// Returns the side of a die that is to be `side` long, or more if its face has a number to read.
#let legible-side(face, side) = {
  if face in range(most-pips + 1) { side } else { calc.max(side, sized(8pt) / face-number-share) }
}

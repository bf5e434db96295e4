// Puts drawings into a line of type.
#import "theme.typ": cap-height, layer

// Centres a square drawing on the capitals of type of `size`. It takes no more height than they
// do, so that lines keep their pitch.
#let level-with-capitals(size, side, drawing) = {
  let height = cap-height * size
  let centred = align(top + left, layer(0pt, (height - side) / 2, drawing))
  box(width: side, height: height, baseline: bottom, centred)
}

// A circle as a part of a larger curve.
#import "lengths.typ": circle-handle

// Returns the parts of a `curve` for a circle round (x, y).
#let circle-parts(x, y, radius) = {
  let handle = circle-handle * radius
  (
    curve.move((x + radius, y)),
    curve.cubic((x + radius, y + handle), (x + handle, y + radius), (x, y + radius)),
    curve.cubic((x - handle, y + radius), (x - radius, y + handle), (x - radius, y)),
    curve.cubic((x - radius, y - handle), (x - handle, y - radius), (x, y - radius)),
    curve.cubic((x + handle, y - radius), (x + radius, y - handle), (x + radius, y)),
    curve.close(mode: "straight"),
  )
}

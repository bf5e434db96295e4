// The pieces that the ranking and the certificates share. Call them in a `context`.
#import "../icons.typ": marks
#import "../theme.typ": red, sans, sized

// Returns the width of the widest of `bodies`.
#let widest(bodies) = calc.max(0pt, ..bodies.map(body => measure(body).width))

// Sets points, such as "2 1⁄2", with their fraction close to their whole number.
#let points(size, words, ..style) = box(sans(size, words.replace("\u{a0}", "\u{200a}"), ..style))

// Returns the name of the pictogram for a column of points, which is a round or an evening.
#let column-icon(standings) = if standings.is_season { "sun" } else { "round" }

// Sets the pictogram and the number of a column of points.
#let column-number(standings, column, size) = box(marks(
  ((icon: column-icon(standings)), (text: str(column.number))),
  size,
  weight: "bold",
  paint: red,
  icon-size: 0.85 * sized(size),
))

// Lets each word that `style` sets wider than `width` break between any two letters.
#let breakable(words, width, style) = {
  let loosened(word) = {
    let parts = word.split("-")
    if widest(parts.map(part => style(part + "-"))) <= width { return word }
    word.clusters().join("\u{200b}")
  }
  words.split(" ").map(loosened).join(" ")
}

// Sets somebody's own `words` in `width`: on one line in the largest of `sizes` that fits, or else
// wrapped in the last. Nothing is cut off, since a result belongs to a whole name.
#let fitted(words, width, sizes, ..style) = {
  let set-in(size, words) = sans(size, words, ..style)
  let size = sizes.find(size => measure(set-in(size, words)).width <= width)
  if size != none { return block(width: width, set-in(size, par(words))) }

  let smallest = set-in.with(sizes.last())
  block(width: width, smallest(par(breakable(words, width, smallest))))
}

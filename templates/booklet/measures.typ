// The booklet's data, and the unit and small signs that all its parts share.

// This passes names on to templates that were exported from release 1, which expect them here.
#import "../icons.typ": *

// These are the names that this file itself uses.
#import "../icons.typ": icon, luck
#import "../rule-text.typ": passage-block
#import "../theme.typ": cap-height, in-language, large, layer, leading, red, sans, sized
#import "lengths.typ": tight-pitch

// All that the booklet says.
#let book = json("/document.json")

// Typst hashes all that a function mentions or is given, each time anew, but functions and bytes
// only once. So the rest of the templates reach the book through the next two functions.

// Returns the booklet's language at position `nth`, with its words.
#let language(nth) = book.languages.at(nth)

// Returns the game at position `nth`, with its pictures as bytes.
#let game-at(nth) = {
  let game = book.games.at(nth)
  let packed(picture) = if picture != none { (..picture, svg: bytes(picture.svg)) }
  (
    ..game,
    setup: packed(game.setup),
    examples: game.examples.map(example => (..example, turns: example.turns.map(packed))),
  )
}

// Figures are measured in this unit, so that they grow with large print.
#let u = if large { 1.8mm } else { 1mm }

// Sets `body` in a language given as a tag, with its region.
#let spoken(tag, body) = in-language(tag, body)

// Writes a number with the `decimal` mark of a language. Only a `charts.typ` that was exported from
// release 1 calls it, since a chart comes with its labels.
#let number(value, decimal, estimated: false) = {
  let whole-from = if estimated { 10 } else { 1000 }
  let digits = if calc.abs(value) < whole-from { 1 } else { 0 }
  if estimated { "≈\u{202f}" }
  str(calc.round(value, digits: digits)).replace(".", decimal)
}

// Aligns `body` in a box at (x, y), without taking up room.
#let at(x, y, width, height, alignment, body) = layer(
  x,
  y,
  block(width: width, height: height, align(alignment, body)),
)

// Puts a drawing into a line of text, level with capitals of `size`. It takes no more height than
// they do.
#let level(width, height, body, size: 9pt) = {
  let capitals = cap-height * sized(size)
  let centred = align(top + left, layer(0pt, (capitals - height) / 2, body))
  box(width: width, height: capitals, baseline: bottom, centred)
}

// Puts the pictogram `name` into a line of type of `size`.
#let sign(name, side: 3.6 * u, size: 9pt, paint: black) = level(
  side,
  side,
  icon(name, size: side, paint: paint),
  size: size,
)

// Puts the three dots for a game's skill into a line of type of `size`.
#let skill-dots(skill, size: 9pt) = {
  let diameter = 2.4 * u
  level(8.4 * u, diameter, luck(skill, size: diameter), size: size)
}

// Sets a small head in red.
#let small-head(words, size: 10.5pt) = sans(size, words, weight: "bold", fill: red)

// Sets passages, each in the language that it is written in, and after its lead if it has one.
#let passages(all) = for passage in all {
  let lead = if passage.lead != none { emph(passage.lead) + " " }
  spoken(passage.lang, passage-block(passage, lead: lead))
}

// Sets passages in the small type that goes with a figure.
#let caption(all, size: 9pt) = {
  set text(size: sized(size))
  set par(leading: leading(tight-pitch), spacing: leading(tight-pitch))
  passages(all)
}

// Gives a figure the words `alt`, which a screen reader says in its place. It breaks across pages
// wherever its `body` does.
#let described(alt, body) = {
  show figure: set block(breakable: true)
  show figure: it => align(top + left, it.body)
  figure(alt: alt, outlined: false, numbering: none, body)
}

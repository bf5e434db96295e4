// What all parts of the booklet share.
#import "../icons.typ": *

#let book = json("/document.json")

// Typst hashes all that a function mentions or is given, each time anew, but functions and bytes only once.
// So the rest of the templates reach the book through these.
#let language(nth) = book.languages.at(nth)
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
#let spoken(tag, body) = {
  let region = tag.split("-").slice(1).find(part => part.len() == 2)
  in-language(tag, text(region: region, body))
}

// A number with the language's decimal mark. Tenths are given as far as they mean something, as in the sentences.
#let number(value, decimal, estimated: false) = {
  let digits = int(calc.abs(value) < if estimated { 10 } else { 1000 })
  if estimated { "≈\u{202f}" } + str(calc.round(value, digits: digits)).replace(".", decimal)
}

// Aligns `body` in a box at (x, y), without taking up room.
#let at(x, y, width, height, alignment, body) = layer(x, y, block(width: width, height: height, align(alignment, body)))

// A drawing in a line of text: level with capitals of `size`, and no higher than they are.
#let level(width, height, body, size: 9pt) = {
  let caps = cap-height * sized(size)
  box(width: width, height: caps, baseline: bottom, align(top + left, layer(0pt, (caps - height) / 2, body)))
}

#let sign(name, side: 3.6 * u, size: 9pt, paint: black) = level(
  side,
  side,
  icon(name, size: side, paint: paint),
  size: size,
)

#let skill-dots(skill, size: 9pt) = level(8.4 * u, 2.4 * u, luck(skill, size: 2.4 * u), size: size)

#let small-head(words, size: 10.5pt) = sans(size, words, weight: "bold", fill: red)

// Paragraphs, each in the language that it is written in.
#let passages(all) = (
  all
    .map(passage => par(spoken(passage.lang, {
      if passage.lead != none { emph(passage.lead) + " " }
      passage.text
    })))
    .join()
)

#let caption(all, size: 9pt) = {
  set text(size: sized(size))
  set par(leading: leading(1.22), spacing: leading(1.22))
  passages(all)
}

// A figure, with the words that a screen reader says in its place.
#let described(alt, body) = {
  show figure: it => align(top + left, it.body)
  figure(alt: alt, outlined: false, numbering: none, body)
}

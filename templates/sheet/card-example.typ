// The example under the rules of a card: a head, the figure, and a caption in each language.
#import "../figures/figure.typ": example-figure
#import "../theme.typ": area, in-all, in-language, large, red, roomy, sans, strokes

// The type sizes of the head and of the captions.
#let head-size = 10.5pt
#let caption-size = 9.5pt

// The space between the line, the head, the figure and the captions.
#let part-gap = roomy(3mm)

// The gap between two captions, and the least distance from the start of one to that of the next.
#let caption-gap = 6mm
#let least-caption-pitch = 62mm

// Sets the captions side by side, as far as they have room.
#let captions(texts) = {
  let most = if large { 1 } else { int((area.width + caption-gap) / least-caption-pitch) }
  let across = calc.ceil(texts.len() / calc.ceil(texts.len() / calc.max(most, 1)))
  let cell((caption,)) = in-language(caption.lang, sans(caption-size, par(caption.text)))
  grid(columns: (1fr,) * across, column-gutter: caption-gap, row-gutter: part-gap, ..texts.map(cell))
}

// Sets a card's example. A screen reader tells its turns in place of the figure.
#let card-example(example) = {
  let head = in-all(example.texts.map(words => words.head))
  let told = example.texts.first().told.join(" ", default: "…")
  let drawn = example-figure(example.figure, area.width)

  line(length: 100%, stroke: strokes.field)
  block(spacing: part-gap, sans(head-size, head, weight: "bold", fill: red))
  show figure: it => align(top + left, it.body)
  figure(alt: told, outlined: false, numbering: none, drawn)
  block(above: part-gap, captions(example.texts))
}

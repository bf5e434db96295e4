// The colours, type and lines of every document: black, one red, and white paper.
#import "languages.typ": base-language, region-of, with-directions

// How the user prints, as chosen with `--paper`, `--style` and `--large-print`.
#let print = json("/print.json")

// The size of the paper.
#let paper = (width: print.paper.width * 1mm, height: print.paper.height * 1mm)

// Whether the style saves ink, by printing in black only and with outlines for fills.
#let ink = print.style != "colour"

// Whether the user asked for large print.
#let large = print.large_print

// Margins that home printers reach. Only cut lines go further out, to `reach`.
#let margin = (side: 12mm, top: 12mm, foot: 14mm, reach: 6mm)

// The size of the text area, which is the paper without its margins.
#let area = (
  width: paper.width - 2 * margin.side,
  height: paper.height - margin.top - margin.foot,
)

// Returns the colour `hex`, or black in the ink-saving style.
#let colour(hex) = if ink { black } else { rgb(hex) }

// Red is the accent, blue is what players write, and grey is for text of second rank. Pale is for
// marks that players write over.
#let red = colour("#D2231A")
#let blue = colour("#1B5AA6")
#let grey = colour("#4A4A4A")
#let pale = rgb("#8C8C8C")

// Returns a light background in the hue of `paint`, or white in the ink-saving style.
#let tint(paint) = if ink { white } else { paint.lighten(82%) }

// The colour of the bars in a chart.
#let bar-fill = if ink { rgb("#BBBBBB") } else { red.lighten(35%) }

// The kinds of line. Thin ones are pure black, since laser printers break grey ones into dots.
#let strokes = (
  heavy: if ink { 1pt } else { 2pt } + black,
  total: 1.2pt + red,
  field: 0.8pt + black,
  thin: 0.35pt + black,
  cut: stroke(paint: black, thickness: 0.35pt, dash: (4pt, 3pt)),
)

// The two typefaces, and the weight of titles.
#let fonts = (sans: "Source Sans 3", serif: "Source Serif 4")
#let title-weight = if ink { "regular" } else { "black" }

// In large print, no type is smaller than this.
#let least-large-size = 16pt

// Returns a type size as it is, or what large print makes of it.
#let sized(size) = if large { calc.max(size, least-large-size) } else { size }

// Returns a length as it is, or enlarged in large print, so that it grows with the type in it.
#let roomy(length) = if large { 1.5 * length } else { length }

// The height of capitals, as a share of the type size. Lines of text are as high as their
// capitals, so a box's foot is its last baseline.
#let cap-height = 0.66

// Returns the `par.leading` that sets baselines `pitch` times the type size apart.
#let leading(pitch) = (pitch - cap-height) * 1em

// Sets `body` in the surrounding typeface, which `setup` makes the sans-serif one.
#let sans(size, body, ..style) = text(size: sized(size), ..style, body)

// Sets `body` in the serif typeface.
#let serif(size, body, ..style) = text(font: fonts.serif, size: sized(size), ..style, body)

// Sets `body` as if a player had written it.
#let handwriting(size, body) = serif(size, body, style: "italic", fill: blue)

// Sets `body` in a language given as a tag, such as "de-CH".
#let in-language(tag, body) = {
  let code = base-language(tag)
  text(lang: if code.len() in (2, 3) { code } else { "und" }, region: region-of(tag), body)
}

// Joins the same words in each language into one line. Languages that agree have them once.
#let in-all(words) = words.dedup().join(" · ")

// Puts `body` into the box at (x, y) of its container, without taking up room.
#let put(x, y, width, height, alignment, body) = place(
  top + left,
  dx: x,
  dy: y,
  block(width: width, height: height, place(alignment, body)),
)

// The height that a layer offers to its content, which is more than any page has.
#let layer-depth = 2000mm

// Lays `body` at (x, y) from where it stands, without taking up room. Typst lays out anew whatever
// holds a `place`; what is built of layers it lays out once, however often it is printed.
#let layer(x, y, body) = block(
  height: 0pt,
  inset: (left: x, right: -x, top: y, bottom: -y - layer-depth),
  body,
)

// Draws a horizontal line from (x, y) of its container, without taking up room.
#let rule(x, y, width, stroke) = place(
  top + left,
  dx: x,
  dy: y,
  line(length: width, stroke: stroke),
)

// Starts a document: `#show: setup.with(title: "…", lang: "de")`.
#let setup(title: none, lang: "en", body) = {
  set document(title: title, date: none)
  set page(..paper, margin: (x: margin.side, top: margin.top, bottom: margin.foot))
  set text(
    font: fonts.sans,
    size: sized(9pt),
    top-edge: cap-height * 1em,
    hyphenate: false,
    overhang: false,
  )
  set par(leading: leading(1.25), spacing: leading(1.25), linebreaks: "simple")
  set block(spacing: 0pt)
  with-directions(in-language(lang, body))
}

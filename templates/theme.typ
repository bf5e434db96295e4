// Colours, type and lines of every document: black, one red, white paper.

// How the user prints: `--paper`, `--style` and `--large-print`.
#let print = json("/print.json")
#let paper = (width: print.paper.width * 1mm, height: print.paper.height * 1mm)
#let ink = print.style != "colour"
#let large = print.large_print

// Margins that home printers reach. Only cut lines go further out, to `reach`.
#let margin = (side: 12mm, top: 12mm, foot: 14mm, reach: 6mm)
#let area = (
  width: paper.width - 2 * margin.side,
  height: paper.height - margin.top - margin.foot,
)

// A colour, which the ink-saving style prints black.
#let colour(hex) = if ink { black } else { rgb(hex) }
#let red = colour("#D2231A")
#let blue = colour("#1B5AA6")
#let grey = colour("#4A4A4A")
#let pale = rgb("#8C8C8C")
#let tint(paint) = if ink { white } else { paint.lighten(82%) }
#let bar-fill = if ink { rgb("#BBBBBB") } else { red.lighten(35%) }

// Thin lines are pure black, since lasers break grey ones into dots.
#let strokes = (
  heavy: if ink { 1pt } else { 2pt } + black,
  total: 1.2pt + red,
  field: 0.8pt + black,
  thin: 0.35pt + black,
  cut: stroke(paint: black, thickness: 0.35pt, dash: (4pt, 3pt)),
)

#let fonts = (sans: "Source Sans 3", serif: "Source Serif 4")
#let title-weight = if ink { "regular" } else { "black" }

// A type size, or what large print makes of it.
#let sized(size) = if large { calc.max(size, 16pt) } else { size }

// A length that has to grow with the small type in it.
#let roomy(length) = if large { 1.5 * length } else { length }

// Lines of text are as high as their capitals, so a box's foot is its last baseline.
#let cap-height = 0.66

// The `par.leading` that sets baselines `pitch` times the type size apart.
#let leading(pitch) = (pitch - cap-height) * 1em

#let sans(size, body, ..style) = text(size: sized(size), ..style, body)
#let serif(size, body, ..style) = text(font: fonts.serif, size: sized(size), ..style, body)

// What a player would have written.
#let handwriting(size, body) = serif(size, body, style: "italic", fill: blue)

// Sets `body` in a language given as a tag, such as "de-CH".
#let in-language(tag, body) = {
  let code = tag.split("-").first()
  text(lang: if code.len() in (2, 3) { code } else { "und" }, body)
}

// The same words in each language, on one line. Languages that agree have them once.
#let in-all(words) = words.dedup().join(" · ")

// Puts `body` into the box at (x, y) of its container, without taking up room.
#let put(x, y, width, height, alignment, body) = place(
  top + left,
  dx: x,
  dy: y,
  block(width: width, height: height, place(alignment, body)),
)

// Lays `body` at (x, y) from where it stands, without taking up room. Typst lays out anew whatever
// holds a `place`; what is built of layers it lays out once, however often it is printed.
#let layer(x, y, body) = block(height: 0pt, inset: (left: x, right: -x, top: y, bottom: -y - 2000mm), body)

// A level line from (x, y).
#let rule(x, y, width, stroke) = place(top + left, dx: x, dy: y, line(length: width, stroke: stroke))

// Starts a document: `#show: setup.with(title: "…", lang: "de")`.
#let setup(title: none, lang: "en", body) = {
  set document(title: title, date: none)
  set page(..paper, margin: (x: margin.side, top: margin.top, bottom: margin.foot))
  set text(
    font: fonts.sans,
    size: sized(9pt),
    lang: lang.split("-").first(),
    top-edge: cap-height * 1em,
    hyphenate: false,
    overhang: false,
  )
  set par(leading: leading(1.25), spacing: leading(1.25), linebreaks: "simple")
  set block(spacing: 0pt)
  body
}

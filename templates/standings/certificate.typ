// A certificate, which always has one page. These functions measure, so call them in a `context`.
#import "../lengths.typ": title-tracking
#import "../theme.typ": (
  area, grey, in-all, in-language, leading, red, roomy, sans, serif, strokes, title-weight,
)
#import "parts.typ": column-number, fitted, points, widest
#import "pawns.typ": pawns

// A certificate has its full size on a text area of this width.
#let full-width = 186mm

// The type sizes at full size. A name and an event try theirs from the largest down.
#let title-size = 120pt
#let name-sizes = (54pt, 44pt, 36pt, 28pt)
#let event-sizes = (22pt, 18pt, 15pt)
#let sentence-sizes = (alone: 17pt, among-others: 11.5pt)

// The least gap between two parts, the gap between two lines to write on, and their height.
#let part-gap = 9mm
#let line-gap = 2.4mm
#let writing-height = roomy(11mm)

// The gap between a line and the words over or under it.
#let beside-line = 2mm

// The further room that parts the points from the sentences over them.
#let over-points = 3mm

// The least width of a column of points with its game's title, and with its number alone.
#let least-titled-width = roomy(26mm)
#let least-numbered-width = roomy(14mm)
#let most-column-width = 44mm

// The ways to set a certificate, best first: its scale, what stands over its points if it has them,
// and whether its sentence is in every language.
#let layouts = (
  (scale: 1, points: "titles", is-translated: true),
  (scale: 0.9, points: "titles", is-translated: true),
  (scale: 0.8, points: "titles", is-translated: true),
  (scale: 0.9, points: "numbers", is-translated: true),
  (scale: 0.8, points: "numbers", is-translated: true),
  (scale: 0.9, points: none, is-translated: true),
  (scale: 0.7, points: none, is-translated: true),
  (scale: 0.8, points: none, is-translated: false),
  (scale: 0.5, points: none, is-translated: false),
)

// Returns a type size at `scale`, but no smaller than captions are.
#let scaled(size, scale) = calc.max(9pt, size * scale)

// Sets the word "Certificate", large in the first language and small in the others.
#let title(standings, scale) = {
  let (first, ..others) = standings.words.certificate.dedup()
  let set-in(size) = text(size: size, weight: title-weight, tracking: title-tracking, first)
  let fitting = area.width / measure(set-in(title-size)).width
  let size = title-size * calc.min(scale, 0.98 * fitting)

  // Ascenders stand over the capitals, and descenders under them.
  block(inset: (top: 0.05 * size), set-in(size))
  if others != () {
    let gap = if first.contains(regex("[gjpqy]")) { 0.27 * size } else { 0.14 * size }
    block(above: gap, sans(scaled(22pt, scale), par(in-all(others)), weight: title-weight))
  } else if first.contains(regex("[gjpqy]")) {
    v(0.13 * size)
  }
}

// Draws a line to write on, with `words` on it if they are known, and a caption under it.
#let writing-line(width, words, caption) = block(width: width, {
  let entry = if words != none { fitted(words, width, (13pt, 11pt)) }
  let look = (inset: (bottom: beside-line), stroke: (bottom: strokes.thin))
  block(width: width, height: writing-height, ..look, align(bottom, entry))
  block(above: beside-line, sans(9pt, par(in-all(caption)), fill: grey))
})

// Sets the event's title, which " · " parts into two lines, or else a line to write it on.
#let event(standings, scale) = {
  if standings.title == none { return writing-line(area.width, none, standings.words.event) }

  let sizes = event-sizes.map(size => scaled(size, scale))
  let (first, ..rest) = standings.title.split(" · ")
  fitted(first, area.width, sizes, weight: "bold", fill: red)
  if rest != () { block(above: roomy(4.2mm * scale), fitted(rest.join(" · "), area.width, sizes)) }
}

// Sets the name, and what its owner has done.
#let tribute(standings, certificate, layout, scale) = {
  let sizes = name-sizes.map(size => size * scale)
  fitted(certificate.name, area.width, sizes, weight: title-weight)
  v(6mm * scale)

  let sentences = standings.langs.zip(certificate.sentences)
  if not layout.is-translated { sentences = sentences.slice(0, 1) }
  let size = if sentences.len() == 1 { sentence-sizes.alone } else { sentence-sizes.among-others }
  for (lang, sentence) in sentences {
    // A number stays on the line of the word that it counts.
    let bound = sentence.replace(regex("\\d "), found => found.text.first() + "\u{a0}")
    let words = par(leading: leading(1.3), bound)
    block(above: roomy(3.6mm * scale), in-language(lang, serif(scaled(size, scale), words)))
  }
}

// Sets the points of each round or evening, under `heads` of "titles" or "numbers", and the total.
#let points-table(standings, certificate, heads, scale) = {
  let count = standings.columns.len() + 1
  let size = scaled(18pt, scale)
  let total = points(size, certificate.total, weight: "bold")
  let total-word = standings.words.total.first()
  let least = if heads == "titles" { least-titled-width } else { least-numbered-width }
  least = calc.max(least, widest((total, sans(10pt, total-word, weight: "bold"))) + 3mm)

  let most = calc.max(1, int((area.width + line-gap) / (least + line-gap)))
  let across = calc.ceil(count / calc.ceil(count / most))
  let width = calc.min(most-column-width, (area.width + line-gap) / across - line-gap)
  let title(words, weight) = fitted(words, width, (10pt, 9pt), weight: weight)
  let head(column) = {
    if heads == "numbers" { return column-number(standings, column, 10pt) }
    title(column.titles.first().replace(" · ", " \n"), "semibold")
  }
  let entry(body, ..look) = block(
    width: width,
    height: measure(total).height + 7mm * scale,
    above: beside-line,
    ..look,
    align(horizon, body),
  )

  let cells = standings.columns.zip(certificate.cells).map(((column, cell)) => {
    head(column) + entry(points(size, cell.text), stroke: (top: strokes.field))
  })
  cells.push(title(total-word, "bold") + entry(align(center, total), stroke: strokes.total))
  let rows = grid(columns: (width,) * across, gutter: line-gap, align: bottom, ..cells)
  pad(top: over-points * scale, rows)
}

// Draws the lines for the date and the signature.
#let signatures(standings) = {
  let width = (area.width - line-gap) / 2
  let date = writing-line(width, standings.last_day, standings.words.date)
  let signature = writing-line(width, none, standings.words.signature)
  grid(columns: 2, column-gutter: line-gap, date, signature)
}

// Returns a certificate's parts from top to bottom, in one of the `layouts`.
#let parts(standings, certificate, layout) = {
  let scale = layout.scale * area.width / full-width
  let parts = (
    title(standings, scale),
    event(standings, scale),
    pawns(certificate, standings.lines.len(), area.width, scale),
    tribute(standings, certificate, layout, scale),
    if layout.points != none { points-table(standings, certificate, layout.points, scale) },
    signatures(standings),
  )
  let present = parts.filter(part => part != none)
  present.map(part => block(width: area.width, below: part-gap * scale, part))
}

// Sets a certificate on a page that is `room` high, in the best layout that fits.
#let certificate(standings, certificate, room) = {
  let fits(layout) = measure(parts(standings, certificate, layout).join()).height <= room
  let layout = layouts.find(fits)
  if layout == none { layout = layouts.last() }

  // Most of the spare height goes over the signature, where a hand needs it.
  let (..upper, last) = parts(standings, certificate, layout)
  block(height: room, upper.join(v(1fr)) + v(4fr) + last)
}

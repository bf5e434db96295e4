// The booklet's page, and the parts that all layouts set on it.
//
// Throughout the booklet, `langs` is a list of positions among its languages, and `pairs` is a list
// of (language tag, words).

// This passes names on to templates that were exported from release 1, which expect them here.
#import "measures.typ": *

// These are the names that this file itself uses.
#import "../languages.typ": language-label
#import "../lengths.typ": title-tracking
#import "../theme.typ": grey, leading, red, roomy, sans, sized, strokes, title-weight
#import "lengths.typ": trial-size
#import "measures.typ": book, language, spoken, u

// The booklet's layout, its size in millimetres, its binding and any press marks.
#let making = book.making

// Whether games run on in columns, and whether the page is a wide one, such as A4.
#let is-compact = making.layout == "compact"
#let is-wide = making.width > 180mm / 1mm

// The margins of a page. The inner one leaves room for a binding.
#let margins = if is-compact {
  (inside: 13mm, outside: 10mm, top: 10mm, bottom: roomy(13mm))
} else {
  let inside = if is-wide and not making.bound { 12mm } else { 16mm }
  (inside: inside, outside: 12mm, top: 12mm, bottom: roomy(16mm))
}

// The size of the text area, and the gap between its columns.
#let width = making.width * 1mm - margins.inside - margins.outside
#let height = making.height * 1mm - margins.top - margins.bottom
#let gutter = if is-wide { 6mm } else { 4mm }

// Returns the width of one of `count` columns.
#let share(count, of: width) = (of + gutter) / count - gutter

// Returns the pairs for the booklet's word `name`.
#let words(langs, name) = langs.map(lang => (language(lang).lang, language(lang).words.at(name)))

// Sets pairs one after another, each in its language. Languages that agree have their words once.
#let joined(pairs, by: " · ") = {
  let distinct = pairs.dedup(key: pair => pair.last())
  distinct.map(((tag, words)) => spoken(tag, words)).join(by)
}

// Sets the booklet's word `name` in each of `langs`.
#let word(langs, name) = joined(words(langs, name))

// Returns the pairs for a chapter's title.
#let chapter-titles(chapter, langs) = langs.map(lang => {
  (language(lang).lang, chapter.titles.at(lang))
})

// Returns the pairs for a game's title.
#let titles(game, langs) = langs.map(lang => (game.texts.at(lang).lang, game.texts.at(lang).title))

// Returns those of `langs` that a game is written in, so that no page says the same twice.
#let written(game, langs) = {
  let own = langs.filter(lang => game.texts.at(lang).lang == language(lang).lang)
  if own == () { langs.slice(0, 1) } else { own }
}

// The tags of all the booklet's languages.
#let language-tags = book.languages.map(language => language.lang)

// Sets a language's tag, such as "DE", which marks the text in that language.
#let tag(lang) = {
  let label = language-label(lang, language-tags)
  sans(8pt, label, weight: "bold", fill: red, tracking: 0.04em)
}

// The positions of all the booklet's languages.
#let all-langs = range(book.languages.len())

// The languages of each part. The sequential layout has a part for each language, and the others
// have one for all.
#let parts = if making.layout == "sequential" {
  all-langs.map(lang => (lang,))
} else {
  (all-langs,)
}

// Where there are several parts, the headings within them lie this many levels deeper.
#let depth = if parts.len() > 1 { 1 } else { 0 }

// Returns the label of the game at position `game`, in the part whose first language is `first`.
#let place-of(first, game) = label("game-" + str(first) + "-" + str(game))

// Sets the number of the page that has the label `target`.
#let page-of(target) = context str(locate(target).page())

// Makes a heading for bookmarks and screen readers, which says `pairs` and looks like `body`.
#let titled(level, pairs, body, target: none) = {
  let shown = text(size: sized(9pt), weight: "regular", body)
  show heading: set block(above: 0pt, below: 0pt)
  show heading: _ => block(sticky: true, breakable: false, width: 100%, shown)

  let it = heading(level: level, pairs.map(pair => pair.last()).dedup().join(" · "))
  if target == none { it } else [#it#target]
}

// Sets words in the type of titles.
#let title-type(size, words) = sans(size, words, weight: title-weight, tracking: title-tracking)

// Sets large type on as many lines as it takes. `size` holds for their pitch too.
#let lines(size, body) = sans(size, par(leading: leading(1.15), spacing: 0pt, body))

// Sets a title on as many lines as it takes.
#let title-lines(size, words) = lines(size, title-type(size, words))

// Returns the largest of `sizes` at which `all` titles fit one line, or else the last. Call it in a
// `context`.
#let title-size(all, width, sizes) = {
  let widest = calc.max(..all.map(title => measure(title-type(trial-size, title)).width))
  let size = sizes.map(sized).find(size => widest * (size / trial-size) <= width)
  if size == none { sized(sizes.last()) } else { size }
}

// Draws a line across the column, which stays with what follows it.
#let across(stroke, above: 0pt, below: 0pt) = block(
  above: above,
  below: below,
  sticky: true,
  line(length: 100%, stroke: stroke),
)

// Sets the head of a page that is about no game.
#let page-head(level, pairs, above: 0pt, target: none) = context {
  let ((lang, title), ..others) = pairs.dedup(key: pair => pair.last())
  let size = title-size((title,), width, (21pt, 18pt))

  v(above, weak: true)
  titled(level, pairs, target: target, {
    spoken(lang, title-lines(size, title))
    if others != () { v(roomy(1.6mm)) + sans(10.5pt, joined(others), fill: grey) }
    across(strokes.heavy, above: roomy(3mm))
  })
  v(4mm, weak: true)
}

// The room that the page number takes from the running head, and the gap between the two.
#let folio-room = 14 * u
#let folio-gap = 3 * u

// Sets the foot of a page: its number at the outer edge, with the `running` head beside it.
#let foot(running) = context {
  let page = here().page()
  let folio = sans(9pt, str(page), weight: "bold")
  let words = sans(8pt, running, fill: grey)
  // In large print, a head in several languages would take several lines.
  if measure(words).width >= width - folio-room { words = none }

  if calc.even(page) {
    folio + h(folio-gap) + words
  } else {
    h(1fr) + words + h(folio-gap) + folio
  }
}

// Crop marks end this far from the bleed.
#let crop-mark-gap = 2mm

// Draws the lines that show where to cut. They lie in the `slug`, which is beyond the `bleed`.
#let crop-marks(bleed, slug) = {
  let outside = bleed + slug
  let trim-width = making.width * 1mm
  let trim-height = making.height * 1mm
  let length = slug - crop-mark-gap
  let upright = line(length: length, angle: 90deg, stroke: 0.25pt)
  let level = line(length: length, angle: 0deg, stroke: 0.25pt)

  for x in (outside, outside + trim-width) {
    for y in (0pt, trim-height + 2 * outside - length) { place(top + left, dx: x, dy: y, upright) }
  }
  for y in (outside, outside + trim-height) {
    for x in (0pt, trim-width + 2 * outside - length) { place(top + left, dx: x, dy: y, level) }
  }
}

// Gives a document the booklet's pages: `#show: pages`.
#let pages(body) = {
  let press = if making.press == none { (bleed: 0, slug: 0) } else { making.press }
  set page(
    width: making.width * 1mm,
    height: making.height * 1mm,
    margin: margins,
    bleed: (press.bleed + press.slug) * 1mm,
    background: if press.slug > 0 { crop-marks(press.bleed * 1mm, press.slug * 1mm) },
    footer-descent: roomy(if is-compact { 4.4mm } else { 6mm }),
  )
  set columns(gutter: gutter)
  body
}

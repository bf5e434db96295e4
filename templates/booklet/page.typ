// The page, and the parts that all layouts set on it.
#import "measures.typ": *

#let making = book.making
#let is-compact = making.layout == "compact"
#let is-wide = making.width > 180mm / 1mm

#let margins = if is-compact { (inside: 13mm, outside: 10mm, top: 10mm, bottom: roomy(13mm)) } else {
  (inside: if is-wide and not making.bound { 12mm } else { 16mm }, outside: 12mm, top: 12mm, bottom: roomy(16mm))
}
#let width = making.width * 1mm - margins.inside - margins.outside
#let height = making.height * 1mm - margins.top - margins.bottom
#let gutter = if is-wide { 6mm } else { 4mm }

// The width of one of `count` columns.
#let share(count, of: width) = (of + gutter) / count - gutter

// `langs` is a list of indexes into the booklet's languages. This gives a word in each, once.
#let words(langs, name) = langs.map(lang => (language(lang).lang, language(lang).words.at(name)))
#let joined(pairs, by: " · ") = pairs.dedup(key: pair => pair.last()).map(((tag, words)) => spoken(tag, words)).join(by)
#let word(langs, name) = joined(words(langs, name))
#let chapter-titles(chapter, langs) = langs.map(lang => (language(lang).lang, chapter.titles.at(lang)))
#let titles(game, langs) = langs.map(lang => (game.texts.at(lang).lang, game.texts.at(lang).title))

// Those of `langs` that a game is written in, so that no page says the same twice.
#let written(game, langs) = {
  let own = langs.filter(lang => game.texts.at(lang).lang == language(lang).lang)
  if own == () { langs.slice(0, 1) } else { own }
}

#let tag(lang) = sans(8pt, upper(lang), weight: "bold", fill: red, tracking: 0.04em)

// The sequential layout has a part for each language; the others have one for all.
#let all-langs = range(book.languages.len())
#let parts = if making.layout == "sequential" { all-langs.map(lang => (lang,)) } else { (all-langs,) }
#let depth = if parts.len() > 1 { 1 } else { 0 }

// Where a game is, in the part that starts with the language `first`.
#let place-of(first, game) = label("game-" + str(first) + "-" + str(game))
#let page-of(target) = context str(locate(target).page())

// A heading for bookmarks and screen readers, which looks like `body`.
#let titled(level, pairs, body, target: none) = {
  show heading: set block(above: 0pt, below: 0pt)
  show heading: _ => block(sticky: true, breakable: false, width: 100%, text(size: sized(9pt), weight: "regular", body))
  let it = heading(level: level, pairs.map(pair => pair.last()).dedup().join(" · "))
  if target == none { it } else [#it#target]
}

#let title-type(size, words) = sans(size, words, weight: title-weight, tracking: -0.01em)

// Large type on as many lines as it takes. `size` holds for their pitch too.
#let lines(size, body) = sans(size, par(leading: leading(1.15), spacing: 0pt, body))
#let title-lines(size, words) = lines(size, title-type(size, words))

// The largest of `sizes` at which all titles fit one line; else the last. Call it in a `context`.
#let title-size(all, width, sizes) = {
  let widest = calc.max(..all.map(title => measure(title-type(100pt, title)).width))
  (
    sizes.map(sized).find(size => widest * (size / 100pt) <= width)
      + if widest * (sized(sizes.last()) / 100pt) > width { sized(sizes.last()) }
  )
}

#let across(stroke, above: 0pt, below: 0pt) = block(above: above, below: below, sticky: true, line(
  length: 100%,
  stroke: stroke,
))

// The head of a page that is about no game.
#let page-head(level, pairs, above: 0pt, target: none) = context {
  let (first, ..others) = pairs.dedup(key: pair => pair.last())
  v(above, weak: true)
  titled(level, pairs, target: target, {
    spoken(first.first(), title-lines(title-size((first.last(),), width, (21pt, 18pt)), first.last()))
    if others != () { v(roomy(1.6mm)) + sans(10.5pt, joined(others), fill: grey) }
    across(strokes.heavy, above: roomy(3mm))
  })
  v(4mm, weak: true)
}

// The page number stands at the outer edge, with the running head beside it.
#let foot(running) = context {
  let page = here().page()
  let (folio, words) = (sans(9pt, str(page), weight: "bold"), sans(8pt, running, fill: grey))
  // In large print, a head in several languages would take several lines.
  let words = if measure(words).width < width - 14 * u { words }
  if calc.even(page) { folio + h(3 * u) + words } else { h(1fr) + words + h(3 * u) + folio }
}

// Lines that show where to cut, beyond the bleed.
#let crop-marks(bleed, slug) = {
  let (out, w, h) = (bleed + slug, making.width * 1mm, making.height * 1mm)
  let length = slug - 2mm
  let mark(x, y, angle) = place(top + left, dx: x, dy: y, line(length: length, angle: angle, stroke: 0.25pt))
  for x in (out, out + w) { for y in (0pt, h + 2 * out - length) { mark(x, y, 90deg) } }
  for y in (out, out + h) { for x in (0pt, w + 2 * out - length) { mark(x, y, 0deg) } }
}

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

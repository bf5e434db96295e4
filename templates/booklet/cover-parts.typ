// What the front and the back cover share: the titles, the logo, and the games' marks.
#import "../icons.typ": die, icon
#import "../theme.typ": ink, large, red
#import "lengths.typ": trial-size
#import "measures.typ": book, language, spoken
#import "page.typ": all-langs, is-compact, joined, lines, title-lines, title-type, width, words
#import "picture.typ": picture

// The cover's sizes hold for a text area of 120 mm, and change with the width by this factor.
#let cover-scale = if large { 1 } else { width / 120mm }

// The space over the logo.
#let over-logo = 6mm

// Shows the project's logo, if it has one, at `height` but no wider than half the text area.
#let logo(height) = if book.logo != none {
  let shown = picture.with(book.logo, alt: language(0).title)
  context if measure(shown(height: height)).width > width / 2 {
    shown(width: width / 2)
  } else {
    shown(height: height)
  }
}

// Draws a game's mark on the cover, which is a die or a pictogram.
#let cover-mark(emblem, side) = if "die" in emblem {
  die(emblem.die, size: side)
} else {
  icon(emblem.icon, size: side, paint: red, hollow: ink)
}

// Returns the key by which marks are sorted: dice by their pips, then pawns, then the rest.
#let mark-rank(emblem) = {
  if "die" in emblem { return emblem.die }
  if emblem.at("icon", default: "") == "pawn" { 7 } else { 8 }
}

// Returns the type size at which the title fills the width. A long title takes several lines, with
// each word whole.
#let cover-title-size(title) = {
  let trial-width(words) = measure(title-type(trial-size, words)).width
  let on-one-line = width / trial-width(title)
  let with-whole-words = width / calc.max(..title.split(" ").map(trial-width))
  let least = 0.4 * cover-scale
  let most = 1.4 * cover-scale
  trial-size * calc.min(calc.max(on-one-line, least), with-whole-words, most) * 0.995
}

// Returns the pairs for the booklet's "title" or "subtitle". Languages that agree have it once.
#let cover-pairs(key, langs) = {
  let pairs = langs.map(language).map(own => (own.lang, own.at(key)))
  pairs.dedup(key: pair => pair.last())
}

// Sets pairs with a line for each language.
#let line-each(pairs) = joined(pairs, by: linebreak())

// Returns the type size of the subtitles in `langs`.
#let subtitle-size(langs) = (if langs.len() > 1 { 15pt } else { 19pt }) * cover-scale

// Sets the titles and the subtitles in `langs`, at `share` of their full size. Call it in a
// `context`.
#let cover-titles(langs, share: 1) = {
  let ((lang, title), ..others) = cover-pairs("title", langs)
  let size = share * cover-title-size(title)
  let small-size = calc.sqrt(share) * subtitle-size(langs)

  v(0.1 * size)
  spoken(lang, title-lines(size, title))
  v(0.3 * size + 2mm)
  if others != () { title-lines(1.2 * small-size, line-each(others)) + v(small-size) }
  lines(small-size, text(line-each(cover-pairs("subtitle", langs)), weight: "bold", fill: red))
}

// Sets the logo under the titles of the front cover, if the project has one.
#let cover-logo() = if book.logo != none { v(over-logo) + logo(16mm * cover-scale) }

// Sets the top of the cover: the titles, the subtitles, the tagline and the logo.
#let cover-top() = {
  let size = subtitle-size(all-langs)
  let tagline-size = if all-langs.len() > 1 { calc.max(9pt, 0.72 * size) } else { size }
  let tagline = words(all-langs, if is-compact { "tagline_compact" } else { "tagline" })

  cover-titles(all-langs)
  v(0.6 * size)
  lines(tagline-size, line-each(tagline))
  cover-logo()
}

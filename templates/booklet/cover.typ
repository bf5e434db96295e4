// The front cover, with one mark for each game, and the pages before the back.
#import "../icons.typ": die, icon
#import "../theme.typ": grey, ink, large, leading, red, sans, sized, strokes
#import "lengths.typ": trial-size
#import "measures.typ": book, language, passages, spoken, u
#import "page.typ": (
  all-langs, foot, gutter, height, is-compact, is-wide, joined, lines, page-head, share,
  title-lines, title-type, width, word, words,
)
#import "prose.typ": languages-across

// The cover's sizes hold for a text area of 120 mm, and change with the width by this factor.
#let cover-scale = if large { 1 } else { width / 120mm }

// A mark on the cover, and the gap after it, take these shares of the distance to the next.
#let mark-share = 0.8
#let mark-gap-share = 0.2

// The height that the marks leave free, above and below them in all.
#let marks-clearance = 16mm

// The least height in which the marks are drawn.
#let least-marks-room = 20mm

// The space over the logo.
#let over-logo = 6mm

// On a page for notes: the height that the head takes, and the distance between the lines.
#let notes-head = 14 * u
#let notes-pitch = 9 * u

// Shows the project's logo, if it has one, at `height` but no wider than half the text area.
#let logo(height) = if book.logo != none {
  let picture(..size) = image(read("/" + book.logo, encoding: none), alt: language(0).title, ..size)
  context if measure(picture(height: height)).width > width / 2 {
    picture(width: width / 2)
  } else {
    picture(height: height)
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

// Draws the marks as large as they can be in the height `room`, with at least four to a row.
#let cover-marks(room) = {
  let count = book.games.len()
  let height-for(per-row) = calc.ceil(count / per-row) * width / (per-row - mark-gap-share)
  let per-row = range(4, 200).find(per-row => height-for(per-row) <= room)
  if per-row == none { return }

  let pitch = width / (per-row - mark-gap-share)
  let side = mark-share * pitch
  let emblems = book.games.map(game => game.emblem).sorted(key: mark-rank)
  let drawn = emblems.map(emblem => cover-mark(emblem, side))
  pdf.artifact(grid(columns: (side,) * per-row, gutter: mark-gap-share * pitch, ..drawn))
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
#let cover-pairs(key) = {
  let pairs = all-langs.map(language).map(own => (own.lang, own.at(key)))
  pairs.dedup(key: pair => pair.last())
}

// Sets pairs with a line for each language.
#let line-each(pairs) = joined(pairs, by: linebreak())

// Sets the top of the cover: the titles, the subtitles, the tagline and the logo.
#let cover-top() = {
  let ((lang, title), ..others) = cover-pairs("title")
  let size = cover-title-size(title)
  let has-several = all-langs.len() > 1
  let subtitle-size = (if has-several { 15pt } else { 19pt }) * cover-scale
  let tagline-size = if has-several { calc.max(9pt, 0.72 * subtitle-size) } else { subtitle-size }
  let tagline = words(all-langs, if is-compact { "tagline_compact" } else { "tagline" })

  v(0.1 * size)
  spoken(lang, title-lines(size, title))
  v(0.3 * size + 2mm)
  if others != () { title-lines(1.2 * subtitle-size, line-each(others)) + v(subtitle-size) }
  lines(subtitle-size, text(line-each(cover-pairs("subtitle")), weight: "bold", fill: red))
  v(0.6 * subtitle-size)
  lines(tagline-size, line-each(tagline))
  if book.logo != none { v(over-logo) + logo(16mm * cover-scale) }
}

// Sets the foot of the cover in `langs`: what the marks mean, and a line for the owner's name.
#let cover-foot(langs: all-langs, with-key: true) = {
  if with-key { par(sans(8pt, line-each(words(langs, "cover_key")), fill: grey)) }
  v(9mm)

  grid(
    columns: (auto, 1fr),
    column-gutter: 3mm,
    align: bottom,
    sans(9.5pt, line-each(words(langs, "owner"))),
    line(length: 100%, stroke: strokes.thin),
  )
}

// Sets the front cover. Where room is short, its foot is in the first language only. Where even
// that leaves the marks none, they go, and their key with them.
#let cover() = page(footer: none, context {
  let top = cover-top()
  let first = all-langs.slice(0, 1)
  let room(foot) = height - measure(top + foot, width: width).height - marks-clearance
  let foot = (cover-foot(), cover-foot(langs: first)).find(foot => room(foot) >= least-marks-room)

  top
  v(1fr)
  if foot == none {
    cover-foot(langs: first, with-key: false)
  } else {
    cover-marks(room(foot))
    v(4mm)
    foot
  }
})

// Sets a ruled page for notes.
#let notes() = {
  let title = word(all-langs, "notes")
  let count = int((height - notes-head) / notes-pitch)
  page(footer: foot(title), {
    block(sans(10.5pt, title, weight: "bold", fill: red))
    pdf.artifact(for _ in range(count) {
      v(notes-pitch)
      line(length: 100%, stroke: strokes.thin)
    })
  })
}

// Sets the credits and the imprint of one language, in type of `size`.
#let credits-in(language, size) = spoken(language.lang, {
  set text(size: sized(size))
  set par(spacing: leading(1.7))
  passages(language.credits)
  if language.imprint != () { par(text(weight: "semibold", language.imprint.join(linebreak()))) }
})

// Sets the credits and the imprint, with the space `before` over them. Of a bound booklet this is
// the back cover, after pages for notes that fill the last sheet.
#let credits(before) = {
  let count = languages-across(book.languages.len())
  let size = if count > 1 and not is-wide { 8pt } else { 9pt }
  let cells = book.languages.map(language => credits-in(language, size))

  page-head(1, words(all-langs, "credits"), above: before)
  grid(columns: (share(count),) * count, column-gutter: gutter, row-gutter: 5mm, ..cells)
  if book.logo != none { v(over-logo) + logo(12mm) }
}

// The front cover, with one mark for each game, and the pages before the back.
#import "prose.typ": *

#let logo(height) = if book.logo != none {
  let picture(..size) = image(read("/" + book.logo, encoding: none), alt: language(0).title, ..size)
  context if measure(picture(height: height)).width > width / 2 { picture(width: width / 2) } else {
    picture(height: height)
  }
}

#let cover-mark(emblem, side) = if "die" in emblem { die(emblem.die, size: side) } else {
  icon(emblem.icon, size: side, paint: red, hollow: ink)
}

// As large as the marks can be in `room`, with at least four to a row.
#let cover-marks(room) = {
  let count = book.games.len()
  let per-row = range(4, 200).find(per-row => calc.ceil(count / per-row) * width / (per-row - 0.2) <= room)
  if per-row == none { return }
  let pitch = width / (per-row - 0.2)
  let emblems = book
    .games
    .map(game => game.emblem)
    .sorted(key: emblem => emblem.at("die", default: if emblem.at("icon", default: "") == "pawn" { 7 } else { 8 }))
  pdf.artifact(grid(columns: (0.8 * pitch,) * per-row, gutter: 0.2 * pitch, ..emblems.map(emblem => cover-mark(
      emblem,
      0.8 * pitch,
    ))))
}

#let cover() = page(footer: none, context {
  let each(key) = all-langs.map(language).map(own => (own.lang, own.at(key))).dedup(key: pair => pair.last())
  let (first, ..others) = each("title")
  let natural = measure(title-type(100pt, first.last())).width
  let scale = if large { 1 } else { width / 120mm }
  // A long title takes several lines, each word whole.
  let longest = calc.max(..first.last().split(" ").map(part => measure(title-type(100pt, part)).width))
  let size = 100pt * calc.min(calc.max(width / natural, 0.4 * scale), width / longest, 1.4 * scale) * 0.995
  let subtitle = (if book.languages.len() > 1 { 15pt } else { 19pt }) * scale
  let tagline = if is-compact { "tagline_compact" } else { "tagline" }
  let top = {
    v(0.1 * size)
    spoken(first.first(), title-lines(size, first.last()))
    v(0.3 * size + 2mm)
    if others != () { title-lines(1.2 * subtitle, joined(others, by: linebreak())) + v(subtitle) }
    lines(subtitle, text(joined(each("subtitle"), by: linebreak()), weight: "bold", fill: red))
    v(0.6 * subtitle)
    lines(
      if all-langs.len() > 1 { calc.max(9pt, 0.72 * subtitle) } else { subtitle },
      joined(words(all-langs, tagline), by: linebreak()),
    )
    if book.logo != none { v(6mm) + logo(16mm * scale) }
  }
  let foot = {
    if not large { par(sans(8pt, joined(words(all-langs, "cover_key"), by: linebreak()), fill: grey)) }
    v(9mm)
    let owner = if large { all-langs.slice(0, 1) } else { all-langs }
    grid(
      columns: (auto, 1fr),
      column-gutter: 3mm,
      align: bottom,
      sans(9.5pt, joined(words(owner, "owner"), by: linebreak())), line(length: 100%, stroke: strokes.thin),
    )
  }
  top
  v(1fr)
  cover-marks(height - measure(top + foot, width: width).height - 16mm)
  v(4mm)
  foot
})

#let notes() = page(footer: foot(word(all-langs, "notes")), {
  block(sans(10.5pt, word(all-langs, "notes"), weight: "bold", fill: red))
  pdf.artifact(for _ in range(int((height - 14 * u) / (9 * u))) { v(9 * u) + line(length: 100%, stroke: strokes.thin) })
})

// Credits and imprint. Of a bound booklet this is the back cover, after pages for notes that fill the last sheet.
#let credits(before) = {
  page-head(1, words(all-langs, "credits"), above: before)
  let count = languages-across(book.languages.len())
  grid(columns: (share(count),) * count, column-gutter: gutter, row-gutter: 5mm, ..book.languages.map(
      language => spoken(language.lang, {
        set text(size: sized(if count > 1 and not is-wide { 8pt } else { 9pt }))
        set par(spacing: leading(1.7))
        passages(language.credits)
        if language.imprint != () { par(text(weight: "semibold", language.imprint.join(linebreak()))) }
      }),
    ))
  if book.logo != none { v(6mm) + logo(12mm) }
}

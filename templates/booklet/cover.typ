// The front cover, with one mark for each game, and the pages before the back.
#import "../theme.typ": grey, leading, red, sans, sized, strokes
#import "cover-parts.typ": cover-mark, cover-top, line-each, logo, mark-rank, over-logo
#import "measures.typ": book, passages, spoken, u
#import "page.typ": (
  all-langs, foot, gutter, height, is-wide, page-head, share, width, word, words,
)
#import "prose.typ": languages-across

// A mark on the cover, and the gap after it, take these shares of the distance to the next.
#let mark-share = 0.8
#let mark-gap-share = 0.2

// The height that the marks leave free, above and below them in all.
#let marks-clearance = 16mm

// The least height in which the marks are drawn.
#let least-marks-room = 20mm

// On a page for notes: the height that the head takes, and the distance between the lines.
#let notes-head = 14 * u
#let notes-pitch = 9 * u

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

// Sets the credits and the imprint, with the space `before` over them. In a bound booklet that has
// no back cover of its own, they are the last page.
#let credits(before) = {
  let count = languages-across(book.languages.len())
  let size = if count > 1 and not is-wide { 8pt } else { 9pt }
  let cells = book.languages.map(language => credits-in(language, size))

  page-head(1, words(all-langs, "credits"), above: before)
  grid(columns: (share(count),) * count, column-gutter: gutter, row-gutter: 5mm, ..cells)
  if book.logo != none { v(over-logo) + logo(12mm) }
}

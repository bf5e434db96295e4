// The back cover of a project that has a blurb or an ISBN.
#import "../languages.typ": language-label
#import "../theme.typ": cap-height, leading, red, roomy, sans, serif, sized, strokes
#import "barcode.typ": barcode
#import "cover-parts.typ": cover-mark, cover-scale, cover-titles, mark-rank
#import "measures.typ": book, language, spoken, u
#import "page.typ": all-langs, foot, height, width
#import "picture.typ": picture

// The blurbs, the imprint and the barcode, if the project has a back cover.
#let back = book.at("back", default: none)
#let has-back-cover = back != none

// Marks where the credits begin. The contents list them only if there is a back cover.
#let credits-place = if has-back-cover [#metadata(none)#label("credits-0")]

// The titles have this share of their size on the front.
#let title-share = 0.55

// The sizes of type for the blurb, of which it takes the first that fits.
#let blurb-sizes = {
  let usual = (12pt, 11pt, 10pt, 9pt)
  let grown = usual.map(size => size * cover-scale).filter(size => size > usual.first())
  grown + usual
}

// The least space over and under the blurb.
#let round-blurb = 9mm * cover-scale

// The type size of a language's tag and the width of its column, as shares of the blurb's size.
#let tag-share = 0.75
#let tag-column = 2.2

// The row of marks has room for so many. Each takes this share of the distance to the next.
#let marks-in-row = 12
#let mark-share = 0.8

// The space over and under the rule of the foot, between its parts, and the height of its logo.
#let foot-gap = 4mm
#let logo-height = 12mm

// Returns the blurbs. Languages that agree have one.
#let distinct-blurbs() = back.blurbs.dedup(key: blurb => blurb.paragraphs)

// Sets the paragraphs of one blurb in type of `size`, after its language's tag if there are several.
#let blurb-in(blurb, size) = {
  let (lang, paragraphs) = blurb
  let words = spoken(lang, serif(size, {
    set par(leading: leading(1.35), spacing: leading(1.95))
    for lines in paragraphs { par(lines.join(linebreak())) }
  }))
  if distinct-blurbs().len() == 1 { return words }

  let label = language-label(lang, book.languages.map(language => language.lang))
  let tag = sans(calc.max(8pt, tag-share * size), label, weight: "bold", fill: red)
  let capitals = cap-height * sized(size)
  let column = box(height: capitals, width: tag-column * sized(size), align(bottom, tag))
  grid(columns: (auto, 1fr), column-gutter: u, column, words)
}

// Sets blurbs one under the other.
#let blurbs-in(blurbs, size) = {
  blurbs.map(blurb => blurb-in(blurb, size)).join(v(roomy(1.9 * size)))
}

// Draws one row of the games' marks, with each kind once.
#let row-of-marks() = {
  let pitch = width / (marks-in-row - 1 + mark-share)
  let side = mark-share * pitch
  let kinds = book.games.map(game => game.emblem).dedup().sorted(key: mark-rank)
  let shown = kinds.slice(0, calc.min(kinds.len(), marks-in-row))
  let drawn = shown.map(emblem => cover-mark(emblem, side))
  pdf.artifact(grid(columns: (side,) * marks-in-row, gutter: pitch - side, ..drawn))
  v(foot-gap)
}

// Sets the logo over the imprint.
#let publisher() = layout(room => {
  if book.logo != none {
    let shown = picture.with(book.logo, alt: language(0).title)
    let is-too-wide = measure(shown(height: logo-height)).width > room.width
    if is-too-wide { shown(width: room.width) } else { shown(height: logo-height) }
  }
  if book.logo != none and back.imprint != () { v(foot-gap) }
  if back.imprint != () { par(sans(9pt, back.imprint.join(linebreak()), weight: "semibold")) }
})

// Sets the foot: a rule, and under it the publisher and the barcode.
#let back-foot(with-publisher: true) = {
  let has-publisher = with-publisher and (book.logo != none or back.imprint != ())
  if not has-publisher and back.barcode == none { return }

  line(length: 100%, stroke: strokes.heavy)
  v(foot-gap)
  grid(
    columns: (1fr, auto),
    column-gutter: foot-gap,
    align: bottom,
    if has-publisher { publisher() },
    if back.barcode != none { barcode(back.barcode) },
  )
}

// Returns the height of `body` in the text area. Call it in a `context`.
#let height-of(body) = measure(body, width: width).height

// Chooses what stands on the back cover, and how large. Call it in a `context`.
//
// The blurb goes before all that is elsewhere in the booklet too: first the other languages' titles
// give way, and then the publisher. Blurbs for which even that makes no room are the `rest`, and
// `excess` is the share by which all together are too long.
#let plan() = {
  let blurbs = distinct-blurbs()
  let titles(langs) = cover-titles(langs, share: title-share)
  let first-titles = titles(all-langs.slice(0, 1))
  let frames = (
    (top: titles(all-langs), foot: back-foot()),
    (top: first-titles, foot: back-foot()),
    (top: first-titles, foot: back-foot(with-publisher: false)),
  )
  let room-in(frame) = height - height-of(frame.top + frame.foot) - 2 * round-blurb

  for frame in frames {
    for size in blurb-sizes {
      let body = blurbs-in(blurbs, size)
      let spare = room-in(frame) - height-of(body)
      if spare >= 0pt { return (..frame, body: body, spare: spare, rest: ()) }
    }
  }

  let size = blurb-sizes.last()
  let frame = frames.slice(1).find(frame => room-in(frame) > 0pt)
  if frame == none { frame = frames.last() }
  let fits(count) = height-of(blurbs-in(blurbs.slice(0, count), size)) <= room-in(frame)
  let count = range(1, blurbs.len()).filter(fits).len()
  let needed = calc.max(height-of(blurbs-in(blurbs, size)), 1pt)
  (
    ..frame,
    body: blurbs-in(blurbs.slice(0, count), size),
    spare: 0pt,
    rest: blurbs.slice(count),
    excess: 1 - calc.max(room-in(frames.last()), 0pt) / needed,
  )
}

// Sets the blurbs that have no room on the back cover on pages of their own, and tells the program.
#let rest-of-blurb() = context {
  let plan = plan()
  if plan.rest == () { return }
  page(footer: foot(language(0).title), {
    [#metadata(float(plan.excess))<blurb-excess>]
    blurbs-in(plan.rest, 10.5pt)
  })
}

// Sets the back cover, which is always one page.
#let back-cover() = page(footer: none, context {
  let plan = plan()
  let marks = row-of-marks()

  [#metadata(none)<printed-back>#metadata(none)<printed-isbn>]
  block(height: 100%, breakable: false, {
    plan.top
    v(round-blurb)
    plan.body
    v(1fr)
    if height-of(marks) <= plan.spare { marks }
    plan.foot
  })
})

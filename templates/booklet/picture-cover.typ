// The front cover of a project that has a picture for it.
//
// A window is the part of the page in which the picture is seen: a dictionary of its `left`, `top`,
// `width` and `height` on the finished page.
#import "../theme.typ": margin
#import "cover-parts.typ": cover-logo, cover-scale, cover-titles
#import "measures.typ": book, language
#import "page.typ": all-langs, height, making, margins, width
#import "picture.typ": picture

// Whether the title stands over the picture, and in `trim` the part of it that is meant to be seen.
#let art = book.at("cover_art", default: none)
#let has-cover-picture = art != none

// The size of the finished page, and how far the picture runs on beyond it.
#let page-width = making.width * 1mm
#let page-height = making.height * 1mm
#let bleed = if making.press == none { 0mm } else { making.press.bleed * 1mm }

// A booklet that is folded at home comes from a printer that does not reach the paper's edge.
#let keeps-margins = making.bound and making.press == none

// The space between the titles and the picture.
#let under-titles = 9mm * cover-scale

// Titles in several languages may take this share of the text area. Else only the first is set.
#let most-titles-share = 0.45

// A wide picture under the title loses at most this share of its width. Else it is shown whole.
#let most-cropped-share = 0.25

// Returns the height of the picture if it is `wide`.
#let height-at(wide) = wide * art.trim.height / art.trim.width

// Fills a window with the picture, undistorted and centred, and notes how much of it is cropped.
// It runs on by `beyond` on each side, which is a dictionary of `x`, `top` and `bottom`.
#let fill-window(window, beyond) = {
  let trim = art.trim
  let beyond-y = calc.max(beyond.top, beyond.bottom)

  // A picture is enlarged for the bleed only as far as it lacks one of its own.
  let for-window = calc.max(window.width / trim.width, window.height / trim.height)
  let unit = calc.max(
    for-window,
    (window.width + 2 * beyond.x) / (trim.width + 2 * trim.bleed),
    (window.height + 2 * beyond-y) / (trim.height + 2 * trim.bleed),
  )
  let shown = picture(
    book.cover,
    width: trim.whole_width * unit,
    height: trim.whole_height * unit,
    fit: "stretch",
    alt: language(0).title,
  )
  let dx = beyond.x + window.width / 2 - (trim.left + trim.width / 2) * unit
  let dy = beyond.top + window.height / 2 - (trim.top + trim.height / 2) * unit

  [#metadata(1.0 - window.width / (trim.width * for-window))<cover-cropped-width>]
  [#metadata(1.0 - window.height / (trim.height * for-window))<cover-cropped-height>]
  place(top + left, dx: window.left - beyond.x, dy: window.top - beyond.top, block(
    width: window.width + 2 * beyond.x,
    height: window.height + beyond.top + beyond.bottom,
    clip: true,
    place(top + left, dx: dx, dy: dy, shown),
  ))
}

// Sets a picture that is the whole cover. Within margins, none of it is cropped.
#let finished-cover() = {
  let window = (left: 0mm, top: 0mm, width: page-width, height: page-height)
  if keeps-margins {
    let room-width = page-width - 2 * margin.reach
    let room-height = page-height - 2 * margin.reach
    window.width = room-width * calc.min(1, room-height / height-at(room-width))
    window.height = height-at(window.width)
    window.left = (page-width - window.width) / 2
    window.top = (page-height - window.height) / 2
  }
  fill-window(window, (x: bleed, top: bleed, bottom: bleed))
}

// Returns the titles and the logo, or as much of them as leaves the picture room. Call it in a
// `context`.
#let titles-over-picture() = {
  let first = all-langs.slice(0, 1)
  let choices = (
    cover-titles(all-langs) + cover-logo(),
    cover-titles(all-langs, share: 0.7) + cover-logo(),
    cover-titles(all-langs, share: 0.7),
    cover-titles(first, share: 0.7),
  )
  let blocks = choices.map(choice => block(width: width, choice))
  let fitting = blocks.find(titles => measure(titles).height <= most-titles-share * height)
  if fitting == none { blocks.last() } else { fitting }
}

// Sets the titles on white paper, where they can be read whatever the picture is, and the picture
// from there to the foot of the page.
#let titled-cover() = context {
  let titles = titles-over-picture()
  let window = if keeps-margins {
    (left: margins.inside, width: width)
  } else {
    (left: 0mm, width: page-width)
  }
  let foot = if keeps-margins { page-height - margins.top } else { page-height }
  let room = calc.max(foot - margins.top - measure(titles).height - under-titles, under-titles)
  let whole = height-at(window.width)
  window.height = if whole < (1 - most-cropped-share) * room { whole } else { room }
  window.top = foot - window.height

  place(top + left, dx: margins.inside, dy: margins.top, titles)
  fill-window(window, (x: bleed, top: 0mm, bottom: bleed))
}

// Sets the front cover.
#let picture-cover() = page(footer: none, margin: 0mm, {
  [#metadata(none)<printed-cover>]
  if art.has_title { titled-cover() } else { finished-cover() }
})

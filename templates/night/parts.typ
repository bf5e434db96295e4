// The pieces that an evening's own pages share.

// This passes names on to templates that were exported from release 1, which expect them here.
#import "../sheet/pages.typ": *

// These are the names that this file itself uses.
#import "../head.typ": foot, head, short-head
#import "../icons.typ": marks
#import "../sheet/pages.typ": framed
#import "../theme.typ": area, roomy

// Returns the title of a round's game, in the first language.
#let title-of(round) = round.head.texts.first().title

// Sets the sign and the number of the round at position `at`.
#let round-number(at, size: 18pt) = marks(
  ((icon: "round"), (text: str(at + 1))),
  size,
  weight: "bold",
  icon-size: roomy(4.4mm),
)

// Returns a band, as `sheet/pages.typ` describes it, that shows `body` in the height that it needs.
#let band(body) = (
  height: measure(body, width: area.width).height,
  rows: 0,
  draw: _ => block(width: area.width, body),
)

// Shares `bands(room)` out over pages under `own-head`. Call it in a `context`.
#let own-pages(own-head, bands, gap: 0pt, legend: ()) = {
  let body = (bands: (room, _) => bands(room), gap: gap, repeats: false)
  let heads = (head(own-head, area.width), short-head(own-head, area.width))
  framed(body, area, heads, foot(area.width, legend: legend)).join()
}

// What an evening's own pages share.
#import "../sheet/pages.typ": *

#let title-of(round) = round.head.texts.first().title

#let round-number(at, size: 18pt) = marks(((icon: "round"), (text: str(at + 1))), size, weight: "bold", icon-size: roomy(4.4mm))

// A band that shows `body` in the height that it needs.
#let band(body) = (height: measure(body, width: area.width).height, rows: 0, draw: _ => block(width: area.width, body))

// Shares `bands(room)` out over pages under `own-head`.
#let own-pages(own-head, bands, gap: 0pt, legend: ()) = {
  let body = (bands: (room, _) => bands(room), gap: gap, repeats: false)
  let heads = (head(own-head, area.width), short-head(own-head, area.width))
  framed(body, area, heads, foot(area.width, legend: legend)).join()
}

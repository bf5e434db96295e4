// The foot that every page of the results has.
#import "../lengths.typ": foot-size
#import "../theme.typ": area, grey, margin, roomy, sans
#import "parts.typ": breakable

// The least gap over the foot, and that between the wordmark and the words beside it.
#let over-foot = 5mm
#let beside-wordmark = roomy(4mm)

// Sets `body(room)` on pages with the wordmark and those of `parts` that are not `none` at their
// foot. `room` is the height that is left on a page. Call it in a `context`.
#let with-foot(parts, body) = {
  let words = parts.filter(part => part != none).join(" · ", default: "")
  let wordmark = sans(foot-size, "spielheft", weight: "bold")
  let width = area.width - measure(wordmark).width - beside-wordmark
  let small = sans.with(foot-size, fill: grey)
  let foot = grid(
    columns: (auto, width),
    column-gutter: beside-wordmark,
    align: (left + bottom, right + bottom),
    wordmark,
    small(par(breakable(words, width, small))),
  )
  let height = measure(foot, width: area.width).height + over-foot

  set page(
    margin: (x: margin.side, top: margin.top, bottom: margin.foot + height),
    footer: foot,
    footer-descent: over-foot,
  )
  body(area.height - height)
}

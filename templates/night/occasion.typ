// The event's name and date, in the top margin of an otherwise empty page of each size. Rust lays
// these pages over all those of an evening.
#import "../lengths.typ": foot-size
#import "../theme.typ": grey, margin, sans, setup
#import "long-text.typ": on-one-line

#let (occasion, papers) = json("/document.json")
#show: setup

// The line's capitals start this far under the paper's edge, where printers just reach.
#let line-top = margin.reach + 0.3mm

#let in-small-type = sans.with(foot-size, fill: grey)

#for paper in papers {
  let width = paper.width * 1mm
  let line = context on-one-line(occasion, width - 2 * margin.side, in-small-type)
  page(
    width: width,
    height: paper.height * 1mm,
    margin: 0mm,
    place(top + right, dx: -margin.side, dy: line-top, line),
  )
}

// The event's name and date, in the top margin of an otherwise empty page of each size. Rust lays
// these pages over all those of an evening.
#import "../lengths.typ": foot-size
#import "../theme.typ": grey, margin, sans, setup, sized
#import "long-text.typ": on-one-line

#let (occasion, papers) = json("/document.json")
#show: setup

// The white ground reaches this far beyond the line's capitals, for letters that are higher or hang.
#let ground = (x: 1mm, top: 0.13 * sized(foot-size), bottom: 0.27 * sized(foot-size))

// The ground starts where printers just reach.
#let line-top = margin.reach + ground.top

#let in-small-type = sans.with(foot-size, fill: grey)

#for paper in papers {
  let width = paper.width * 1mm
  let line = context on-one-line(occasion, width - 2 * margin.side, in-small-type)
  // The white ground hides a line to cut along that runs up to here.
  let grounded = box(fill: white, outset: ground, line)
  page(
    width: width,
    height: paper.height * 1mm,
    margin: 0mm,
    place(top + right, dx: -margin.side, dy: line-top, grounded),
  )
}

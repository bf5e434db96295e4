// The heads of the ranking's pages. They measure, so call them in a `context`.
#import "../head.typ": emblem, fitted-title, margin-column
#import "../icons.typ": marks
#import "../lengths.typ": (
  emblem-clearance, fact-icon-side, fact-size, wide-margin-threshold,
)
#import "../theme.typ": area, in-all, red, roomy, sans
#import "parts.typ": column-icon, fitted

// The gaps under the title and under the emblem, and that between the lines under the title.
#let under-title = 4.4mm
#let under-emblem = 5.5mm
#let line-gap = roomy(2.6mm)

// The gap between a head and the table.
#let under-head = 7mm

// Sets a pictogram with a number.
#let fact(name, count) = {
  let runs = ((icon: name), (text: " " + str(count)))
  box(marks(runs, fact-size, weight: "semibold", icon-size: fact-icon-side))
}

// Says that results are still to come, if they are.
#let so-far(standings) = if standings.still_open != () {
  sans(11.5pt, par(in-all(standings.words.so-far)), weight: "bold", fill: red)
}

// Returns the lines under the title: its translations, the event, its days, and whether it is over.
#let subtitles(standings, width) = {
  let translations = standings.words.title.dedup().slice(1)
  let lines = (
    if translations != () { sans(9.5pt, par(in-all(translations)), weight: "bold", fill: red) },
    if standings.title != none { fitted(standings.title, width, (11.5pt,), weight: "semibold") },
    if standings.days != none { sans(11.5pt, par(standings.days)) },
    so-far(standings),
  )
  lines.filter(line => line != none)
}

// Sets the head of the first page.
#let first-head(standings) = {
  let indent = margin-column(area.width)
  let side = if indent > wide-margin-threshold { 19mm } else { 14mm }
  let facts = (
    fact("pawn", standings.lines.len()),
    fact(column-icon(standings), standings.columns.len()),
  )
  let margin = {
    emblem(((icon: "crown"),), side, indent - emblem-clearance)
    v(under-emblem)
    block(par(leading: roomy(3mm), facts.join([#h(2.6mm) ])))
  }

  let width = area.width - indent
  let titles = {
    v(0.4mm)
    fitted-title(standings.words.title.first(), width)
    v(under-title)
    stack(spacing: line-gap, ..subtitles(standings, width))
  }
  block(inset: (bottom: under-head), grid(columns: (indent, width), margin, titles))
}

// Sets the head of the further pages.
#let further-head(standings) = {
  let title = fitted-title(standings.words.title.first(), area.width, sizes: (22pt,))
  let lines = (title, so-far(standings)).filter(line => line != none)
  block(inset: (bottom: under-head), stack(spacing: under-title, ..lines))
}

// The columns of the ranking: what stands in each, and how wide it is. Call these in a `context`.
#import "../icons.typ": icon
#import "../lengths.typ": wide-area
#import "../theme.typ": area, grey, ink, large, red, roomy, sans, strokes
#import "parts.typ": column-number, points, widest

// The ranks up to this one are ringed.
#let podium = 3

// The gap between two groups of columns, and the room that a column has besides its widest entry.
#let gutter = 2.4mm
#let padding = 2.4mm

// The width that the names need if the points are to stand beside them, and what is ample.
#let least-name-width = roomy(if area.width > wide-area { 40mm } else { 32mm })
#let ample-name-width = roomy(60mm)

// The least and the most width of a column of points, and the least of the totals.
#let least-points-width = 7.5mm
#let most-points-width = 14mm
#let least-total-width = 0.09 * area.width

// The diameter of the ring round a rank, and the height of that round what broke a tie.
#let rank-ring = if large { 9mm } else { 8.2mm }
#let tie-ring = if large { 8mm } else { 6.4mm }

// The words for the tie-breaks, by the names of a line's fields.
#let tie-break-words = (wins: "wins", seconds: "seconds", share_beaten: "scores")

// Returns whether the columns have words at their heads. Else they have signs, which the notes
// explain, since several languages or large type would crowd them.
#let has-worded-heads(standings) = standings.langs.len() == 1 and not large

// Returns the tie-breaks that have a column. The last has one only where it decided something.
#let tie-breaks(standings) = {
  let has-shares = standings.lines.any(line => line.share_beaten != none)
  ("wins", "seconds") + if has-shares { ("share_beaten",) }
}

// Returns whether a line is among the first three.
#let is-on-podium(standings, line) = standings.has_results and line.rank <= podium

// Sets the sign that stands for the word at the head of a column.
#let sign-for(word) = {
  let pictograms = (name: "pawn", total: "sum", wins: "crown")
  if word in pictograms { return icon(pictograms.at(word), size: roomy(3.6mm)) }
  sans(11pt, (rank: "", seconds: "2.", scores: "%").at(word), weight: "bold")
}

// Sets the head of the column for one of the document's words.
#let column-head(standings, word) = {
  if not has-worded-heads(standings) { return sign-for(word) }
  box(sans(9pt, standings.words.at(word).first(), weight: "bold"))
}

// Draws a ring of `height` round `body`. It grows wider where a circle would be too narrow.
#let ring(height, body, ..look) = box(
  width: calc.max(height, measure(body).width + height / 3),
  height: height,
  radius: height / 2,
  ..look,
  align(center + horizon, body),
)

// Sets a line's rank.
#let rank(standings, line) = {
  let number(paint) = sans(13pt, str(line.rank), weight: "bold", fill: paint)
  if not is-on-podium(standings, line) {
    box(width: calc.max(rank-ring, measure(number(black)).width), align(center, number(black)))
  } else if line.rank == 1 and not ink {
    ring(rank-ring, number(white), fill: red)
  } else {
    ring(rank-ring, number(red), stroke: strokes.total)
  }
}

// Sets the points of one round or evening. A win is bold.
#let points-cell(cell) = {
  points(11pt, cell.text, weight: if cell.is_win { "bold" } else { "regular" })
}

// Sets a line's total.
#let total(standings, line) = {
  let paint = if is-on-podium(standings, line) { red } else { black }
  points(18pt, line.total, weight: "bold", fill: paint)
}

// Sets a line's figure for one tie-break, in a ring if that separates it from a neighbour.
#let tie-figure(line, tie-break) = {
  let figure = line.at(tie-break)
  if figure == none { return }
  if tie-break not in line.tie_breaks { return sans(9.5pt, str(figure), fill: grey) }
  ring(tie-ring, sans(9.5pt, str(figure), weight: "bold"), stroke: strokes.field)
}

// Returns the width of a column that has `head` over `entries`.
#let column-width(head, entries) = widest((head, ..entries.dedup())) + padding

// Returns the width that a column of points needs.
#let needed-points-width(standings) = {
  let cells = standings.lines.map(line => line.cells.dedup()).flatten().dedup()
  let heads = standings.columns.map(column => column-number(standings, column, 11pt))
  calc.max(least-points-width, widest(heads + cells.map(points-cell)) + padding / 2)
}

// Returns the widths of the columns. Where the points have no room beside the names, they
// `lie-under` them, on lines of `across` columns.
#let plan-columns(standings) = {
  let lines = standings.lines
  let head = column-head.with(standings)
  // Two worded heads must not read as one.
  let between-heads = if has-worded-heads(standings) { gutter } else { 0pt }
  let tie-width(tie-break) = between-heads + column-width(
    head(tie-break-words.at(tie-break)),
    lines.map(line => tie-figure(line, tie-break)),
  )
  let totals = lines.map(line => total(standings, line))
  let plan = (
    rank: column-width(head("rank"), lines.map(line => rank(standings, line))) + roomy(2mm),
    total: calc.max(least-total-width, column-width(head("total"), totals)),
    ties: tie-breaks(standings).map(tie-width),
  )

  let count = standings.columns.len()
  let needed = needed-points-width(standings)
  let free = area.width - plan.rank - plan.total - plan.ties.sum() - 2 * gutter
  if count > 0 and least-name-width + gutter + count * needed <= free {
    let spare = (free - gutter - ample-name-width) / count
    let width = calc.max(needed, calc.min(spare, most-points-width))
    let name = free - gutter - count * width
    return plan + (name: name, points: width, across: count, lie-under: false)
  }

  let room = area.width - plan.rank
  let most = calc.max(1, int(room / needed))
  let rows = calc.max(1, calc.ceil(count / most))
  let across = calc.max(1, calc.ceil(count / rows))
  let width = calc.max(needed, calc.min(room / across, most-points-width))
  plan + (name: free, points: width, across: across, lie-under: true)
}

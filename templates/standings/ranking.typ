// The ranking, shared out over its pages.
#import "../theme.typ": area, large
#import "columns.typ": plan-columns
#import "head.typ": first-head, further-head
#import "notes.typ": notes
#import "rows.typ": height-under, page-table, person-row

// The height of a row, and then the lower ones that it takes if that saves a page.
#let pitches = if large { (12.6mm, 11.6mm, 10.6mm) } else { (12.6mm, 11.6mm, 10.6mm, 9.6mm) }

// A row that has its points under it is lower by this.
#let saved-by-points-under = 2.6mm

// Notes that need a new page take this many rows with them, if those fit.
#let rows-with-notes = 3

// Shares rows of these `heights` out, and returns how many each page has. `rooms` has the heights
// that the `first` and each `further` page leave for rows, and that which the `notes` need.
#let rows-by-page(heights, rooms) = {
  let counts = (0,)
  let left = rooms.first
  for height in heights {
    if height > left and counts != (0,) or height > rooms.first and counts == (0,) {
      counts.push(0)
      left = rooms.further
    }
    counts.last() += 1
    left -= height
  }
  if rooms.notes <= left { return counts }

  let moved = calc.min(rows-with-notes, calc.quo(counts.last(), 2))
  let moved-height = heights.slice(heights.len() - moved).sum(default: 0pt)
  if moved-height + rooms.notes > rooms.further { moved = 0 }
  counts.last() -= moved
  counts + (moved,)
}

// Returns `rows` at the height of `pitch`, but for those whose name needs more.
#let at-pitch(rows, plan, pitch) = {
  if plan.lie-under { pitch = calc.max(pitches.last(), pitch - saved-by-points-under) }
  rows.map(row => row + (height: calc.max(row.height, pitch)))
}

// Sets the ranking on pages that are `room` high. Call it in a `context`.
#let ranking(standings, room) = {
  let plan = plan-columns(standings)
  let rows = range(standings.lines.len()).map(at => person-row(standings, plan, at))
  let heads = (first: first-head(standings), further: further-head(standings))
  let notes = notes(standings)

  let height-of(body) = measure(body, width: area.width).height
  let for-rows = room - height-of(page-table(standings, plan, ()))
  let rooms = (
    first: for-rows - height-of(heads.first),
    further: for-rows - height-of(heads.further),
    notes: height-of(notes),
  )
  let under = height-under(plan, standings.columns.len())
  let counts-at(pitch) = rows-by-page(at-pitch(rows, plan, pitch).map(row => row.height + under), rooms)
  let usual-pages = counts-at(pitches.first()).len()
  let pitch = pitches.find(pitch => counts-at(pitch).len() < usual-pages)
  if pitch == none { pitch = pitches.first() }

  let pitched = at-pitch(rows, plan, pitch)
  let start = 0
  for (page, count) in counts-at(pitch).enumerate() {
    if page == 0 { heads.first } else { pagebreak() + heads.further }
    if count > 0 { page-table(standings, plan, pitched.slice(start, count: count)) }
    start += count
  }
  notes
}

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

// Notes that need a new page, and are lower than `short-notes`, take this many rows with them.
#let rows-with-notes = 3
#let short-notes = 60mm

// Shares rows of these `heights` out, and returns how many each page has. `rooms` has the heights
// that the `first` and each `further` page leave for rows, that of a page `without-table`, and that
// which the `notes` need.
#let rows-by-page(heights, rooms) = {
  let counts = (0,)
  let left = rooms.first
  for height in heights {
    if height > left {
      counts.push(0)
      left = rooms.further
    }
    counts.last() += 1
    left -= height
  }

  // Notes that no page holds whole start right under the last row.
  if rooms.notes <= left or rooms.notes > rooms.without-table { return counts }

  let moved = calc.min(rows-with-notes, calc.quo(counts.last(), 2))
  let moved-height = heights.slice(heights.len() - moved).sum(default: 0pt)
  if rooms.notes > calc.min(short-notes, rooms.further - moved-height) { moved = 0 }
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
  let height-of(body) = measure(body, width: area.width).height
  let notes = notes(standings, room - height-of(heads.further))

  let for-rows = room - height-of(page-table(standings, plan, ()))
  let rooms = (
    first: for-rows - height-of(heads.first),
    further: for-rows - height-of(heads.further),
    notes: height-of(notes),
    without-table: room - height-of(heads.further),
  )
  let under = height-under(plan, standings.columns.len())
  let heights-at(pitch) = at-pitch(rows, plan, pitch).map(row => row.height + under)
  let counts-at(pitch) = rows-by-page(heights-at(pitch), rooms)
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

// Shares the bands of a body, which `pages.typ` describes, out over pages between a head and a foot.
#import "lengths.typ": least-page-share, tolerance
#import "misfit.typ": misfit

// Spare height becomes further games until a page has this many, one under the other.
#let most-games-down = 6

// Spare height makes a row, and then a gap between bands, higher by at most this much.
#let most-growth = 3.6mm
#let most-gap-growth = 4mm

// A row grows by at most this much where the number of games is exact, so that none fills the page.
#let most-series-growth = 8mm

// The spaces that part the bands from the head and from the foot.
#let under-head = 4.4mm
#let over-foot = 3.6mm

// Returns the height of `bands` with a `gap` between each two.
#let height-of(bands, gap) = bands.map(band => band.height + gap).sum(default: gap) - gap

// Draws bands one under the other. Their rows, and then their gaps, take up the spare height.
#let stacked(bands, height, gap, most-growth: most-growth) = {
  let spare = calc.max(0pt, height - height-of(bands, gap))
  let rows = bands.map(band => band.rows).sum(default: 0)
  let growth = 0pt
  let gap-growth = 0pt
  if rows > 0 {
    growth = calc.min(most-growth, spare / rows)
    gap-growth = calc.min(most-gap-growth, (spare - rows * growth) / bands.len())
  }

  let y = 0pt
  for band in bands {
    place(top + left, dy: y, (band.draw)(growth))
    y += band.height + band.rows * growth + gap + gap-growth
  }
}

// Joins `bands` into one, which stays on one page and has their `count`.
#let joined(bands, gap) = (
  height: height-of(bands, gap),
  rows: bands.map(band => band.rows).sum(),
  count: bands.len(),
  draw: growth => {
    let y = 0pt
    for band in bands {
      place(top + left, dy: y, (band.draw)(growth))
      y += band.height + band.rows * growth + gap
    }
  },
)

// Returns the height that the page at position `at` has for bands.
#let page-room(room, at) = if at == 0 { room.first } else { room.later }

// Says whether the last of `pages`, each of which is a list of bands, has room for more `bands`.
#let has-room(pages, bands, gap, room) = {
  height-of(pages.last() + bands, gap) <= page-room(room, pages.len() - 1) + tolerance
}

// Returns `pages` with bands moved on from the last but one until the last is not nearly empty.
#let with-last-page-filled(pages, gap, room) = {
  let last = pages.pop()
  let before = pages.pop()
  while height-of(last, gap) < least-page-share * room.later and before.len() > 1 {
    let more = (before.last(), ..last)
    if height-of(more, gap) > room.later { break }
    last = more
    before = before.slice(0, -1)
  }
  (..pages, before, last)
}

// Returns `pages` with one game's `bands` added, on as many further pages as they need.
#let with-bands(pages, bands, gap, room) = {
  let start = pages.len()
  for band in bands {
    let is-fresh-page = pages.len() > 1 and pages.last() == ()
    if not is-fresh-page and not has-room(pages, (band,), gap, room) { pages.push(()) }
    pages.last().push(band)
  }
  if pages.len() > start { with-last-page-filled(pages, gap, room) } else { pages }
}

// Returns the bands of each page for a body's exact number of games, with at most `most` on a page.
#let series-pages(body, room, most) = {
  let pages = with-bands(((),), (body.bands)(room, 0), body.gap, room)
  let on-last-page = 1
  for game in range(1, body.games) {
    let bands = (body.bands)((..room, first: room.later), game)
    if on-last-page == most or not has-room(pages, bands, body.gap, room) {
      pages.push(())
      on-last-page = 0
    }
    pages = with-bands(pages, bands, body.gap, room)
    on-last-page += 1
  }
  pages
}

// Returns the fewest pages for a body's exact number of games, as evenly filled as can be.
#let even-series-pages(body, room) = {
  let fewest = series-pages(body, room, body.games)
  let even = series-pages(body, room, calc.ceil(body.games / fewest.len()))
  if even.len() == fewest.len() { even } else { fewest }
}

// Returns the body that has the fewest games side by side, and takes no more pages than this one.
#let widest(body, room) = {
  if "wider" not in body { return body }
  let wider = (body.wider)()
  let pages-for(body) = series-pages(body, room, body.games).len()
  if pages-for(wider) <= pages-for(body) { widest(wider, room) } else { body }
}

// Returns the bands of each of the `pages` that `plays` games need, and how many `games` stand one
// under the other on them. Spare height on the last page becomes more games, unless their number is
// exact.
#let shared-out(body, room, plays: 1) = {
  if "games" in body { return (pages: even-series-pages(body, room), games: body.games) }

  let pages = with-bands(((),), (body.bands)(room, 0), body.gap, room)
  if not body.repeats { return (pages: pages, games: 1) }

  let needed = calc.ceil(plays / body.at("across", default: 1))
  let later-room = (..room, first: room.later)
  let most-down = if body.at("fills-page", default: false) { 0 } else { most-games-down }
  let games = 1
  let on-last-page = 1
  while games < needed or on-last-page < most-down {
    let bands = (body.bands)(later-room, games)
    if not has-room(pages, bands, body.gap, room) {
      if games >= needed { break }
      pages.push(())
      on-last-page = 0
    }
    pages = with-bands(pages, bands, body.gap, room)
    games += 1
    on-last-page += 1
  }
  (pages: pages, games: games)
}

// Returns what `shared-out` gave, but with more rows if that costs neither a page nor a game.
#let lengthened(body, shared, room, plays) = {
  let spare((at, bands)) = page-room(room, at) - height-of(bands, body.gap)
  let used-pages = shared.pages.enumerate().filter(((_, bands)) => bands != ())
  let fullest = used-pages.sorted(key: spare).first()

  let longer = (body.longer)(fullest.last(), calc.max(0pt, spare(fullest)))
  let longer-shared = shared-out(longer, room, plays: plays)
  let costs-paper = longer-shared.pages.len() > shared.pages.len()
  // Longer keys may leave no room for the boxes, which the legend lists.
  let costs-boxes = longer.legend.len() < body.legend.len()
  if costs-paper or costs-boxes { shared } else { longer-shared }
}

// Returns the room for bands in boxes of `size`, between one of `heads` and a foot.
#let room-in(size, heads, foot) = {
  let around = under-head + over-foot + measure(foot).height
  let (first, later) = heads.map(head => size.height - measure(head).height - around)
  (width: size.width, first: first, later: later)
}

// Lays a body out in boxes of `size`, between a head and a foot, with room for `plays` games.
// `heads` has the head of the first box and that of later ones. It returns a list of the boxes.
#let framed(body, size, heads, foot, plays: 1) = {
  let tops = heads.map(head => measure(head).height + under-head)
  let room = room-in(size, heads, foot)

  let body = widest(body, room)
  let is-series = "games" in body
  let shared = shared-out(body, room, plays: plays)
  let fills-page = is-series or body.at("fills-page", default: false)
  let wants-rows = fills-page or shared.games <= shared.pages.len()
  if "longer" in body and wants-rows {
    shared = lengthened(body, shared, room, plays)
  }

  let growth = if is-series { most-series-growth } else { most-growth }
  let boxes = shared.pages.enumerate().map(((number, bands)) => block(..size, {
    let at = calc.min(number, 1)
    place(heads.at(at))
    if bands != () {
      let height = page-room(room, at)
      let drawn = stacked(bands, height, body.gap, most-growth: growth)
      place(dy: tops.at(at), block(width: size.width, drawn))
      place(bottom, foot)
      if height-of(bands, body.gap) > height + tolerance { misfit("height") }
    }
  }))
  // A head that is higher than its box, and so has it to itself, runs on over further pages.
  if tops.first() - under-head > size.height { boxes.first() = heads.first() + pagebreak() }
  boxes
}

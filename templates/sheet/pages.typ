// Shares a sheet out over pages.
//
// Each kind of sheet has a file of its name, whose `body(sheet, width)` returns:
// - `bands(room, game)`, which gives the strips, each as wide as the page, that one game takes.
//   `room` has the `width`, and the height of the `first` and of `later` pages. A band has a
//   `height`, a number of `rows` that may grow into spare height, and `draw(growth)`.
// - `gap`, the least space between two bands.
// - `repeats`, which says whether each game needs its own bands, and optionally `across`, the
//   number of games that stand side by side in them.
// - `legend`, which pairs each of its marks with the name of the word that explains it.
// - optionally `longer(bands, height)`, which gives a body with enough rows to fill `height` more.

// This passes names on to templates that were exported from release 1, which expect them here.
#import "parts.typ": *

// These are the names that this file itself uses.
#import "../head.typ": (
  cut-across, cut-down, fitted-title, foot, head, house-rule, reminder-lines, short-head,
)
#import "../icons.typ": marks
#import "../lengths.typ": foot-size
#import "../theme.typ": area, in-language, paper, roomy
#import "lengths.typ": cut-clearance, legend-icon-side, tolerance

// A page has at most this many games, one under the other.
#let most-games-down = 6

// Spare height makes a row, and then a gap between bands, higher by at most this much.
#let most-growth = 3.6mm
#let most-gap-growth = 4mm

// The spaces that part the bands from the head and from the foot.
#let under-head = 4.4mm
#let over-foot = 3.6mm

// Small sheets stand side by side if the paper has this width for each.
#let least-tile-width = roomy(100mm)

// Returns the height of `bands` with a `gap` between each two.
#let height-of(bands, gap) = bands.map(band => band.height + gap).sum(default: gap) - gap

// Draws bands one under the other. Their rows, and then their gaps, take up the spare height.
#let stacked(bands, height, gap) = {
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

// Returns the bands of each of the `pages`, and how many `games` they hold. If a game fits the
// first page, spare height becomes more games.
#let shared-out(body, room) = {
  let bands = (body.bands)(room, 0)
  if height-of(bands, body.gap) <= room.first {
    let games = 1
    while body.repeats and games < most-games-down {
      let more = bands + (body.bands)(room, games)
      if height-of(more, body.gap) > room.first { break }
      bands = more
      games += 1
    }
    return (pages: (bands,), games: games)
  }

  let pages = ((),)
  for band in bands {
    let height = if pages.len() == 1 { room.first } else { room.later }
    if height-of(pages.last() + (band,), body.gap) > height + tolerance { pages.push(()) }
    pages.last().push(band)
  }
  (pages: pages, games: 1)
}

// Returns the bands of a game that has one page to itself, with more rows if they fit.
#let lengthened(body, bands, room) = {
  let longer = (body.longer)(bands, room.first - height-of(bands, body.gap))
  let longer-bands = (longer.bands)(room, 0)
  let fits = height-of(longer-bands, body.gap) <= room.first
  // More rows are not worth the boxes for throws or running sums, which the legend lists.
  let keeps-boxes = longer.legend.len() == body.legend.len()
  if fits and keeps-boxes { longer-bands } else { bands }
}

// Lays a body out in boxes of `size`, between a head and a foot, as often as `plays` games need.
// `heads` has the head of the first box and that of later ones. It returns a list of the boxes.
#let framed(body, size, heads, foot, plays: 1) = {
  let tops = heads.map(head => measure(head).height + under-head)
  let heights = tops.map(top => size.height - top - measure(foot).height - over-foot)
  let room = (width: size.width, first: heights.first(), later: heights.last())

  let (pages, games) = shared-out(body, room)
  if pages.len() == 1 and games == 1 and "longer" in body {
    pages = (lengthened(body, pages.first(), room),)
  }

  let boxes = pages.enumerate().map(((number, bands)) => block(..size, {
    let at = calc.min(number, 1)
    place(heads.at(at))
    if bands != () {
      place(dy: tops.at(at), block(width: size.width, stacked(bands, heights.at(at), body.gap)))
      place(bottom, foot)
    }
  }))
  let games-per-copy = games * body.at("across", default: 1)
  let copies = if body.repeats { calc.ceil(plays / games-per-copy) } else { 1 }
  copies * boxes
}

// Sets the foot, with what the marks on a sheet mean. Flag and crown, which are the plainest, give
// way to keep it on one line.
#let sheet-foot(sheet, body) = {
  let own = sheet.legend.map(entry => {
    (marks(entry.marks, foot-size, icon-size: legend-icon-side), entry.words)
  })
  let worded((mark, word)) = (mark, sheet.words.at(word))
  let foot-with(shared) = foot(area.width, legend: own + shared.map(worded))

  let full = foot-with(body.legend)
  let short = foot-with(body.legend.filter(((_, word)) => word not in ("game", "win")))
  if measure(full).height > measure(short).height + 2mm { short } else { full }
}

// Returns the length of all names on a sheet.
#let names-length(sheet) = {
  let names = sheet.sides.flatten().filter(name => name != none)
  names.map(str.len).sum(default: 0)
}

// Sets the head of a small sheet, which has only the title and any house rule.
#let tile-head(head, width) = block(width: width, {
  fitted-title(head.texts.first().title, width, sizes: (18pt, 14pt))
  if head.house_rule != none { v(2.6mm) + house-rule(head) }
})

// Sets a page of small sheets of `size`, `across` by `down`, with lines to cut along.
#let tile-page(tiles, size, across, down) = block(..area, {
  let column-pitch = size.width + cut-clearance
  let row-pitch = size.height + cut-clearance
  for (at, tile) in tiles.enumerate() {
    place(dx: calc.rem(at, across) * column-pitch, dy: calc.quo(at, across) * row-pitch, tile)
  }
  for row in range(1, down) { cut-across(row * row-pitch - cut-clearance / 2) }
  for column in range(1, across) { cut-down(column * column-pitch - cut-clearance / 2) }
})

// Returns pages of small sheets for one player each, or `none` if no two fit a page. `owned` has a
// sheet for each player, and `make-body` is the `body` of their kind.
#let tiled(owned, make-body) = {
  let across = calc.max(1, int(paper.width / least-tile-width))
  let width = (area.width + cut-clearance) / across - cut-clearance

  // The longest name needs the highest head.
  let sheet = owned.sorted(key: names-length).last()
  let body = make-body(sheet, width)
  let head = tile-head(sheet.head, width)
  let foot = block(width: width, reminder-lines(sheet.head, width))
  let bands = (body.bands)((width: width, first: area.height, later: area.height), 0)
  let least = height-of(bands, body.gap) + measure(head).height + measure(foot).height
  let least-pitch = least + under-head + over-foot + cut-clearance + 0.1mm
  let down = int((area.height + cut-clearance) / least-pitch)
  if across * down < 2 { return none }

  let size = (width: width, height: (area.height + cut-clearance) / down - cut-clearance)
  let tile(sheet) = framed(make-body(sheet, width), size, (head, head), foot).first()
  let tiles = owned.map(sheet => (tile(sheet),) * sheet.copies).flatten()
  tiles.chunks(across * down).map(tiles => tile-page(tiles, size, across, down))
}

// Returns a list of the pages that a sheet takes, without its rule card. Call it in a `context`.
#let paper-pages(sheet) = {
  // Only the kind that is needed is read.
  import sheet.body.kind + ".typ" as kind
  if sheet.body.kind == "slips" { return kind.slip-pages(sheet) }

  let body = kind.body(sheet, area.width)
  let owned = if sheet.owners == () or not body.repeats {
    (sheet,)
  } else {
    sheet.owners.map(name => (..sheet, owners: (), sides: ((name,),)))
  }
  if body.repeats and sheet.sides.len() == 1 and owned.len() * sheet.copies > 1 {
    let pages = tiled(owned, kind.body)
    if pages != none { return pages }
  }

  let heads = (head(sheet.head, area.width), short-head(sheet.head, area.width))
  for sheet in owned {
    let body = if owned.len() == 1 { body } else { kind.body(sheet, area.width) }
    framed(body, area, heads, sheet-foot(sheet, body), plays: sheet.plays) * sheet.copies
  }
}

// Sets all pages of one sheet, from a fresh page on. A longer document may call it among its own
// pages.
#let sheet-pages(sheet) = {
  sheet.head.tag = sheet.tag

  if sheet.rules != none {
    import "rules.typ": rule-card
    let cards = if sheet.body == none { sheet.copies } else { 1 }
    for _ in range(cards) {
      pagebreak(weak: true)
      context rule-card(sheet)
    }
  }

  if sheet.body != none {
    pagebreak(weak: true)
    // Each page is a block as high as the paper allows, so each starts a new one.
    context in-language(sheet.head.texts.first().lang, paper-pages(sheet).join())
  }
}

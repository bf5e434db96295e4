// Shares a sheet out over pages.
//
// The `body(sheet, width)` of each kind gives `bands(room, game)`: the strips, each as wide as the page, that one
// game takes. A band has a `height`, a number of `rows` that may grow into spare height, and
// `draw(growth)`. `room` has the `width`, and the height of the `first` and of `later` pages.
#import "parts.typ": *

#let most-games-down = 6
#let most-growth = 3.6mm
#let under-head = 4.4mm
#let over-foot = 3.6mm

#let height-of(bands, gap) = bands.map(band => band.height + gap).sum(default: gap) - gap

// Draws bands one under the other. Their rows, and then their gaps, take up the spare height.
#let stacked(bands, height, gap) = {
  let spare = calc.max(0pt, height - height-of(bands, gap))
  let rows = bands.map(band => band.rows).sum(default: 0)
  let growth = if rows > 0 { calc.min(most-growth, spare / rows) } else { 0pt }
  let wider = if rows > 0 { calc.min(4mm, (spare - rows * growth) / bands.len()) } else { 0pt }
  let y = 0pt
  for band in bands {
    place(top + left, dy: y, (band.draw)(growth))
    y += band.height + band.rows * growth + gap + wider
  }
}

// The bands of each page, and how many games they hold. If a game fits the first page, spare height becomes more games.
#let shared-out(body, room) = {
  let bands = (body.bands)(room, 0)
  if height-of(bands, body.gap) <= room.first {
    let games = 1
    while body.repeats and games < most-games-down {
      let more = bands + (body.bands)(room, games)
      if height-of(more, body.gap) > room.first { break }
      (bands, games) = (more, games + 1)
    }
    return (pages: (bands,), games: games)
  }
  let pages = ((),)
  for band in bands {
    let height = if pages.len() == 1 { room.first } else { room.later }
    if height-of(pages.last() + (band,), body.gap) > height + 0.01mm { pages.push(()) }
    pages.last().push(band)
  }
  (pages: pages, games: 1)
}

// Lays a body out in boxes of `size`, between a head and a foot, as often as `plays` games need.
#let framed(body, size, heads, foot, plays: 1) = {
  let tops = heads.map(head => measure(head).height + under-head)
  let (first, later) = tops.map(top => size.height - top - measure(foot).height - over-foot)
  let room = (width: size.width, first: first, later: later)
  let (pages, games) = shared-out(body, room)
  if pages.len() == 1 and games == 1 and "longer" in body {
    let longer = (body.longer)(pages.first(), first - height-of(pages.first(), body.gap))
    let bands = (longer.bands)(room, 0)
    // More rows are not worth the boxes for throws or running sums, which the legend lists.
    if height-of(bands, body.gap) <= first and longer.legend.len() == body.legend.len() { pages = (bands,) }
  }
  let copies = if body.repeats { calc.ceil(plays / (games * body.at("across", default: 1))) } else { 1 }
  copies * pages.enumerate().map(((number, bands)) => block(..size, {
    let at = calc.min(number, 1)
    place(heads.at(at))
    if bands != () {
      place(dy: tops.at(at), block(width: size.width, stacked(bands, (first, later).at(at), body.gap)))
      place(bottom, foot)
    }
  }))
}

// The foot, with what the marks on a sheet mean. Flag and crown, which are the plainest, give way to keep it on one line.
#let sheet-foot(sheet, body) = {
  let own = sheet.legend.map(entry => (marks(entry.marks, 8pt, icon-size: roomy(3mm)), entry.words))
  let with(shared) = foot(area.width, legend: own + shared.map(((mark, word)) => (mark, sheet.words.at(word))))
  let (full, short) = (with(body.legend), with(body.legend.filter(((_, word)) => word not in ("game", "win"))))
  if measure(full).height > measure(short).height + 2mm { short } else { full }
}

// Small sheets for one player each, as many as fit a page, or none if no two do.
#let tiled(owned, make-body) = {
  // The longest name needs the highest head.
  let sheet = owned.sorted(key: sheet => sheet.sides.flatten().filter(name => name != none).map(str.len).sum(default: 0)).last()
  let clear = 10mm
  let across = calc.max(1, int(paper.width / roomy(100mm)))
  let width = (area.width + clear) / across - clear
  let body = make-body(sheet, width)
  let head = block(width: width, {
    fitted-title(sheet.head.texts.first().title, width, sizes: (18pt, 14pt))
    if sheet.head.house_rule != none { v(2.6mm) + house-rule(sheet.head) }
  })
  let foot = block(width: width, reminder-lines(sheet.head, width))
  let tall = (width: width, first: area.height, later: area.height)
  let least = height-of((body.bands)(tall, 0), body.gap) + measure(head).height + measure(foot).height
  let down = int((area.height + clear) / (least + under-head + over-foot + clear + 0.1mm))
  if across * down < 2 { return none }
  let height = (area.height + clear) / down - clear
  let tile(sheet) = framed(make-body(sheet, width), (width: width, height: height), (head, head), foot).first()
  owned.map(sheet => (tile(sheet),) * sheet.copies).flatten().chunks(across * down).map(tiles => block(..area, {
    for (at, tile) in tiles.enumerate() {
      place(dx: calc.rem(at, across) * (width + clear), dy: calc.quo(at, across) * (height + clear), tile)
    }
    for row in range(1, down) { cut-across(row * (height + clear) - clear / 2) }
    for column in range(1, across) { cut-down(column * (width + clear) - clear / 2) }
  }))
}

#let paper-pages(sheet) = {
  // Only the kind that is needed is read.
  import sheet.body.kind + ".typ" as kind
  if sheet.body.kind == "slips" { return kind.slip-pages(sheet) }
  let body = kind.body(sheet, area.width)
  let owned = if sheet.owners == () or not body.repeats { (sheet,) } else {
    sheet.owners.map(name => (..sheet, owners: (), sides: ((name,),)))
  }
  let tiles = if body.repeats and sheet.sides.len() == 1 and owned.len() * sheet.copies > 1 { tiled(owned, kind.body) }
  if tiles != none { return tiles }
  let heads = (head(sheet.head, area.width), short-head(sheet.head, area.width))
  for sheet in owned {
    let body = if owned.len() == 1 { body } else { kind.body(sheet, area.width) }
    framed(body, area, heads, sheet-foot(sheet, body), plays: sheet.plays) * sheet.copies
  }
}

// All pages of one sheet, from a fresh page on. A longer document may call it among its own pages.
#let sheet-pages(sheet) = {
  sheet.head.tag = sheet.tag
  if sheet.rules != none {
    import "rules.typ": rule-card
    for _ in range(if sheet.body == none { sheet.copies } else { 1 }) {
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

// A board: on one page with its head, legend and pieces; spread over tiles; or alone at its own
// size. Rust has drawn and sized every picture, so nothing is scaled here.
#import "head.typ": cut-across, head
#import "icons.typ": icon, trace
#import "lengths.typ": foot-size
#import "theme.typ": area, grey, in-all, large, put, red, roomy, rule, sans, setup, strokes

#let data = json("/document.json")
#show: setup.with(title: data.title, lang: data.lang)

// The length of the ruler, which its label names, and the heights of its long and short ticks.
#let ruler-length = 100mm
#let long-tick = 2.4mm
#let short-tick = 1.3mm

// The space between the text area and the foot.
#let over-foot = 4mm

// The least width of a column of the legend.
#let legend-column = roomy(58mm)

// The height of the strip that has the cut line between board and pieces in its middle.
#let cut-off-height = roomy(5mm)

// The most room that the map of the tiles takes.
#let map-size = (width: 20mm, height: 12mm)

// A seam's line is this much longer than the seam, at each end.
#let seam-overhang = 2mm

// A mark on a seam is centred in a square of this side.
#let seam-mark-room = 10mm

// A tile shows this much beyond its edges, which is room for the outer half of the board's edge.
#let spill = 0.3mm

// Shows one of the pictures that Rust has drawn, at its size.
#let drawn(picture) = box(
  width: picture.width * 1mm,
  height: picture.height * 1mm,
  image(bytes(picture.svg), format: "svg", width: 100%, height: 100%, fit: "stretch"),
)

// A ruler with a tick for each centimetre, which shows whether the printer has kept the size.
#let ruler = box(width: ruler-length, height: long-tick, {
  rule(0mm, long-tick, ruler-length, strokes.thin)
  for tick in range(11) {
    let length = if calc.rem(tick, 5) == 0 { long-tick } else { short-tick }
    place(bottom + left, dx: tick * 10mm, line(angle: 90deg, length: length, stroke: strokes.thin))
  }
})

// The foot of each page, with the wordmark and the ruler.
#let measured-foot = grid(
  columns: (1fr, auto, auto),
  align: bottom,
  column-gutter: 2mm,
  sans(foot-size, "spielheft", weight: "bold"),
  sans(foot-size, "10\u{a0}cm", fill: grey),
  [#ruler<ruler>],
)

// The game's head, with the space under it.
#let page-head = context head(data.head, area.width) + v(4mm)

// Sets a picture beside what it means in each language.
#let explained((picture, words)) = grid(
  columns: (auto, 1fr),
  column-gutter: 2.6mm,
  align: horizon,
  drawn(picture),
  (sans(9pt, words.first(), weight: "bold"), ..words.slice(1)).join(linebreak()),
)

// The legend says what the marks on the board mean, if it has any.
#let legend = if data.legend != () {
  let across = calc.max(1, int(area.width / legend-column))
  v(4mm)
  line(length: 100%, stroke: strokes.thin)
  v(3mm)
  grid(columns: (1fr,) * across, gutter: 3mm, ..data.legend.map(explained))
  v(roomy(1.5mm))
}

// The line that parts the pieces from the board, with its words at its end.
#let cut-off = block(width: 100%, height: cut-off-height, context {
  let words = sans(8pt, in-all(data.words.pieces), fill: grey)
  cut-across(cut-off-height / 2, until: calc.max(0mm, area.width - measure(words).width - 2mm))
  place(right + horizon, words)
})

// The whole board on one page. Pieces that have no room under it follow on further pages.
#let one-page = {
  set page(footer: measured-foot, footer-descent: over-foot)
  page-head
  if data.board != none {
    v(1fr)
    align(center, [#drawn(data.board)<board>])
    v(1fr)
  }
  legend
  for (nth, pieces) in data.pieces.enumerate() {
    if nth > 0 { pagebreak() }
    cut-off
    align(center, drawn(pieces))
  }
}

// These pages are as high as all that shares a page with the board, so that Rust can see what room
// is left.
#let measuring-pages = {
  set page(height: auto)
  page-head + legend
  page(margin: (y: 0mm), cut-off)
}

// Returns a tile's name, such as "B3".
#let tile-name(column, row) = numbering("A", column + 1) + str(row + 1)

// Draws all tiles in small, with this one filled.
#let tile-map(tiles, column, row) = {
  let whole-width = tiles.width * tiles.columns
  let whole-height = tiles.height * tiles.rows
  let unit = calc.min(map-size.height / whole-height, map-size.width / whole-width)
  grid(
    columns: (tiles.width * unit,) * tiles.columns,
    rows: (tiles.height * unit,) * tiles.rows,
    stroke: strokes.thin,
    fill: (x, y) => if x == column and y == row { red },
  )
}

// The mark by which tiles are lined up. Half of it is cut away on one tile, and the other half is
// covered on its neighbour.
#let join-mark = box(width: 4mm, height: 4mm, curve(
  stroke: strokes.thin,
  ..trace("O 2 2 1.3 M 0 2 L 4 2 M 2 0 L 2 4", 1mm),
))

// Draws the line where a tile meets another, `at` from its left if `upright`, or else from its top.
// The tile is `cut` there if the other lies above or to the left, and else the other is glued on.
#let seam(at, length, upright, cut) = {
  let spot(along) = if upright { (at, along) } else { (along, at) }
  let corner(along) = spot(along).map(x => x - seam-mark-room / 2)
  let square = (seam-mark-room, seam-mark-room)
  let mark(along, body) = put(..corner(along), ..square, center + horizon, body)

  let stroke = if cut { strokes.cut } else { (thickness: 0.5pt, dash: "dotted") }
  let start = spot(-seam-overhang)
  let end = spot(length + seam-overhang)
  place(top + left, line(start: start, end: end, stroke: stroke))
  for share in (0.15, 0.85) { mark(share * length, [#join-mark<join>]) }
  if cut { mark(-4mm, rotate(if upright { 90deg } else { 0deg }, icon("scissors", size: 4mm))) }
}

// Says which tile this is, and what its marks mean. The room for this has a fixed height, which in
// large print holds the name alone.
#let tile-foot(tiles, column, row) = {
  let bold(words) = sans(11pt, words, weight: "bold")
  if tiles.columns * tiles.rows == 1 { return bold(data.title) }

  let explain(mark, words) = if not large { (mark, sans(8pt, in-all(words), fill: grey)) }
  let key = grid(
    columns: 2,
    column-gutter: 2mm,
    rows: 4mm,
    align: (center + horizon, horizon),
    bold(tile-name(column, row)),
    bold(data.title),
    ..explain(icon("scissors", size: 3.4mm), data.words.cut),
    ..explain(join-mark, data.words.join),
  )
  grid(columns: 2, column-gutter: 3mm, tile-map(tiles, column, row), key)
}

// Draws one tile: its part of the board, its seams and its foot.
#let tile(tiles, column, row) = {
  let width = tiles.width * 1mm
  let height = tiles.height * 1mm
  let overlap = tiles.overlap * 1mm
  let part = data.parts.at(row * tiles.columns + column)
  let x = part.x * 1mm
  let y = part.y * 1mm

  let window = box(
    width: width + 2 * spill,
    height: height + 2 * spill,
    clip: true,
    place(top + left, dx: spill - x, dy: spill - y, [#drawn(part.board)<board>]),
  )
  place(dx: -spill, dy: -spill, [#window<window>])

  let shown-width = calc.min(width, part.board.width * 1mm - x)
  let shown-height = calc.min(height, part.board.height * 1mm - y)
  let upright-seam(at, cut: false) = seam(at, shown-height, true, cut)
  let level-seam(at, cut: false) = seam(at, shown-width, false, cut)
  if column > 0 { upright-seam(0mm, cut: true) }
  if row > 0 { level-seam(0mm, cut: true) }
  if column + 1 < tiles.columns { upright-seam(width - overlap) }
  if row + 1 < tiles.rows { level-seam(height - overlap) }

  place(dy: height + 4mm, tile-foot(tiles, column, row))
}

// Sets a page for each tile, row by row.
#let tiled() = {
  let tiles = data.tiles
  set page(flipped: tiles.landscape, footer: measured-foot, footer-descent: over-foot)
  for row in range(tiles.rows) {
    for column in range(tiles.columns) { page(tile(tiles, column, row)) }
  }
}

#if data.layout == "measure" {
  measuring-pages
} else if data.layout == "page" {
  one-page
} else if data.layout == "tiles" {
  tiled()
} else {
  let board = data.board
  page(width: board.width * 1mm, height: board.height * 1mm, margin: 0mm, place(drawn(board)))
}

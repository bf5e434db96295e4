// A board on one page with its head, legend and pieces; spread over tiles; or alone at its own size.
// Rust has drawn and sized every picture. Nothing is scaled here.
#import "head.typ": *

#let data = json("/document.json")
#show: setup.with(title: data.title, lang: data.lang)

#let drawn(picture) = box(
  width: picture.width * 1mm,
  height: picture.height * 1mm,
  image(bytes(picture.svg), format: "svg", width: 100%, height: 100%, fit: "stretch"),
)

// Shows whether the printer has kept the size.
#let ruler = box(width: 100mm, height: 2.4mm, {
  rule(0mm, 2.4mm, 100mm, strokes.thin)
  for tick in range(11) {
    let length = if calc.rem(tick, 5) == 0 { 2.4mm } else { 1.3mm }
    place(bottom + left, dx: tick * 10mm, line(angle: 90deg, length: length, stroke: strokes.thin))
  }
})
#let measured-foot = grid(
  columns: (1fr, auto, auto),
  align: bottom,
  column-gutter: 2mm,
  sans(8pt, "spielheft", weight: "bold"), sans(8pt, "10\u{a0}cm", fill: grey), [#ruler<ruler>],
)

#let page-head = context head(data.head, area.width) + v(4mm)

#let legend = if data.legend != () {
  let entry((picture, words)) = grid(
    columns: (auto, 1fr),
    column-gutter: 2.6mm,
    align: horizon,
    drawn(picture), (sans(9pt, words.first(), weight: "bold"), ..words.slice(1)).join(linebreak()),
  )
  let across = calc.max(1, int(area.width / roomy(58mm)))
  v(4mm)
  line(length: 100%, stroke: strokes.thin)
  v(3mm)
  grid(columns: (1fr,) * across, gutter: 3mm, ..data.legend.map(entry))
  v(roomy(1.5mm))
}

// The line that parts the pieces from the board, with its words at its end.
#let cut-off = block(width: 100%, height: roomy(5mm), context {
  let words = sans(8pt, in-all(data.words.pieces), fill: grey)
  cut-across(roomy(2.5mm), until: calc.max(0mm, area.width - measure(words).width - 2mm))
  place(right + horizon, words)
})

#let one-page = {
  set page(footer: measured-foot, footer-descent: 4mm)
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

// As high as all that shares the page with the board, so that Rust can see what room is left.
#let measuring-pages = {
  set page(height: auto)
  page-head + legend
  page(margin: (y: 0mm), cut-off)
}

#let tile-name(column, row) = numbering("A", column + 1) + str(row + 1)

// All tiles in small, with this one filled.
#let tile-map(tiles, column, row) = {
  let (across, down) = (tiles.width * tiles.columns, tiles.height * tiles.rows)
  let unit = calc.min(12mm / down, 20mm / across)
  grid(
    columns: (tiles.width * unit,) * tiles.columns,
    rows: (tiles.height * unit,) * tiles.rows,
    stroke: strokes.thin,
    fill: (x, y) => if (x, y) == (column, row) { red },
  )
}

// Half of it is cut away on one tile, and the other half covered on its neighbour.
#let join-mark = box(width: 4mm, height: 4mm, curve(
  stroke: strokes.thin,
  ..trace("O 2 2 1.3 M 0 2 L 4 2 M 2 0 L 2 4", 1mm),
))

// Where this tile meets another: cut there if that lies above or to the left, else glue it on there.
#let seam(at, length, upright, cut) = {
  let spot(along) = if upright { (at, along) } else { (along, at) }
  let mark(along, body) = put(..spot(along).map(x => x - 5mm), 10mm, 10mm, center + horizon, body)
  let stroke = if cut { strokes.cut } else { (thickness: 0.5pt, dash: "dotted") }
  place(top + left, line(start: spot(-2mm), end: spot(length + 2mm), stroke: stroke))
  for share in (0.15, 0.85) { mark(share * length, [#join-mark<join>]) }
  if cut { mark(-4mm, rotate(if upright { 90deg } else { 0deg }, icon("scissors", size: 4mm))) }
}

// It has a fixed height, which in large print holds the name alone.
#let tile-foot(tiles, column, row) = if tiles.columns * tiles.rows == 1 {
  sans(11pt, weight: "bold", data.title)
} else {
  let explain(mark, words) = if not large { (mark, sans(8pt, in-all(words), fill: grey)) }
  grid(
    columns: 2,
    column-gutter: 3mm,
    tile-map(tiles, column, row),
    grid(
      columns: 2,
      column-gutter: 2mm,
      rows: 4mm,
      align: (center + horizon, horizon),
      ..(tile-name(column, row), data.title).map(sans.with(11pt, weight: "bold")),
      ..explain(icon("scissors", size: 3.4mm), data.words.cut),
      ..explain(join-mark, data.words.join),
    ),
  )
}

#let tile(tiles, column, row) = {
  let (width, height, overlap) = (tiles.width * 1mm, tiles.height * 1mm, tiles.overlap * 1mm)
  let (x, y, board) = data.parts.at(row * tiles.columns + column)
  let (x, y) = (x * 1mm, y * 1mm)
  // With room for the outer half of the board's edge.
  let spill = 0.3mm
  let shown = (
    width: calc.min(width, board.width * 1mm - x),
    height: calc.min(height, board.height * 1mm - y),
  )
  place(dx: -spill, dy: -spill, [#box(
    width: width + 2 * spill,
    height: height + 2 * spill,
    clip: true,
    place(top + left, dx: spill - x, dy: spill - y, [#drawn(board)<board>]),
  )<window>])
  if column > 0 { seam(0mm, shown.height, true, true) }
  if row > 0 { seam(0mm, shown.width, false, true) }
  if column + 1 < tiles.columns { seam(width - overlap, shown.height, true, false) }
  if row + 1 < tiles.rows { seam(height - overlap, shown.width, false, false) }
  place(dy: height + 4mm, tile-foot(tiles, column, row))
}

#let tiled() = {
  let tiles = data.tiles
  set page(flipped: tiles.landscape, footer: measured-foot, footer-descent: 4mm)
  for row in range(tiles.rows) {
    for column in range(tiles.columns) { page(tile(tiles, column, row)) }
  }
}

#if data.layout == "measure" { measuring-pages } else if data.layout == "page" { one-page } else if data.layout == "tiles" {
  tiled()
} else {
  page(width: data.board.width * 1mm, height: data.board.height * 1mm, margin: 0mm, place(drawn(data.board)))
}

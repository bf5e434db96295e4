// A table for a game of one score, which has the names once, and under them a row for each game.
#import "../icons.typ": icon
#import "../theme.typ": area, blue, layer, pale, roomy, strokes
#import "frame.typ": joined
#import "margin.typ": aids-in, margin-row
#import "parts.typ": cell, game-flag, total-box
#import "table-plan.typ": is-boxed, least-height, least-width, panel, plan
#import "series.typ": even-share, has-sum, series-of, sum-sign
#import "side-head.typ": side-head
#import "table.typ": side-cell
#import "table-legend.typ": table-legend

// The height that a page's head and foot are expected to take, and that of a line of names.
#let head-and-foot = roomy(62mm)
#let names-height = roomy(15mm)

// The side of the crown to colour in, and its distance from the top of its cell.
#let crown-side = 3.6mm
#let crown-inset = 1.2mm

// The room that a crown takes after a row's boxes.
#let crown-room = crown-side + 0.6mm

// The height of the heads over the aids.
#let aid-head-height = roomy(6mm)

// The least gap between two blocks of sides.
#let block-gap = 4mm

// The gap between the last game and the boxes for the sum.
#let over-sum = 1.4mm

// Draws a side's cell for one game, with what is `written` in it and the side's `result`.
#let game-cell(row, width, height, written, result) = block(width: width, height: height, {
  let has-won = result != none and result.won
  let crown = icon("crown", size: crown-side, paint: if has-won { blue } else { pale })
  if is-boxed(row) {
    let end = if row.shape == "digits" { calc.min(least-width(row), width) } else { width }
    layer(end - crown-side, crown-inset, crown)
    side-cell(row, width - crown-room, height, written)
  } else {
    layer(0pt, crown-inset, crown)
    side-cell(row, width, height, written)
  }
})

// Returns the band of some `sides`, with a row for each of the `games`, which are counted from 0.
// The one after the last of a series is their sum.
#let band(sheet, plan, layout, sides, games) = {
  let row = plan.body.rows.first()
  let over-aids = if plan.body.aid_head == () { 0pt } else { aid-head-height }
  let under-heads = calc.max(layout.head, layout.heights.first())
  let head = over-aids + under-heads
  let least = calc.max(cell.total, least-height(row, layout.column - crown-room))
  if row.shape == "tally" { least = layout.heights.first() }

  let is-sum(game) = has-sum(sheet) and game == sheet.plays
  let draw(growth) = {
    let height = least + growth
    let (places, heads, aids) = plan.margin
    let margin = stack(
      block(width: layout.edge, height: over-aids, aids-in(places, layout.edge, over-aids, heads)),
      margin-row(places, layout.edge, under-heads, row, aids.first()),
    )
    let flags = games.map(game => block(
      width: layout.edge,
      height: height,
      stroke: (bottom: if not is-sum(game) { strokes.thin }),
      align(horizon, if is-sum(game) { sum-sign(sheet.plays) } else { game-flag(game + 1) }),
    ))
    layer(0pt, 0pt, stack(margin, ..flags))
    // The line under the heads covers the thin one with which the margin's row ends.
    layer(0pt, head, [#block(line(length: layout.edge, stroke: strokes.heavy))<overlay>])

    for (at, side) in sides.enumerate() {
      let cells = games.map(game => if is-sum(game) {
        pad(top: over-sum, total-box(layout.column, height, none))
      } else if game == 0 and sheet.results != () {
        game-cell(row, layout.column, height, row.entries.at(side), sheet.results.at(side))
      } else {
        game-cell(row, layout.column, height, none, none)
      })
      let number = if plan.blocks.len() > 1 { side + 1 }
      let names = side-head(layout.names.at(side), layout.column, head, plan.step, number: number)
      layer(layout.edge + cell.gap + at * (layout.column + layout.gap), 0pt, stack(names, ..cells))
    }
  }
  let before-sum = if games.any(is-sum) { over-sum } else { 0pt }
  (height: head + games.len() * least + before-sum, rows: games.len(), draw: draw)
}

// Returns the rows that each page gets of so many `rows`, if the first page holds `first` of them
// and further pages hold `later`. The pages are as few, and then as even, as can be.
#let rows-of-pages(rows, first, later) = {
  if rows <= first { return (range(rows),) }
  let pages = 1 + calc.ceil((rows - first) / later)
  let on-first = calc.min(first, calc.max(calc.ceil(rows / pages), rows - (pages - 1) * later))
  let others = range(on-first, rows).chunks(even-share(rows - on-first, later))
  if on-first == 0 { others } else { (range(on-first), ..others) }
}

// Returns the bands of all games of a series. Each page has the same games of all blocks, unless it
// cannot hold even one.
#let series-bands(sheet, plan, layout, room) = {
  let height-for(games) = band(sheet, plan, layout, plan.blocks.first(), games).height
  let head = height-for(()) + if has-sum(sheet) { over-sum } else { 0pt }
  let row-height = height-for((0,)) - height-for(())
  let capacity(height, blocks) = {
    calc.max(0, int(((height + block-gap) / blocks - block-gap - head) / row-height))
  }

  let stay-together = capacity(room.later, plan.blocks.len()) > 0
  let blocks = if stay-together { plan.blocks.len() } else { 1 }
  let later = calc.max(1, capacity(room.later, blocks))
  let rows = sheet.plays + int(has-sum(sheet))
  for games in rows-of-pages(rows, capacity(room.first, blocks), later) {
    let bands = plan.blocks.map(sides => band(sheet, plan, layout, sides, games))
    if stay-together { (joined(bands, block-gap),) } else { bands }
  }
}

// Returns the body of such a table, as `pages.typ` describes it.
#let body(sheet, width) = {
  let with-crown(row) = if is-boxed(row) { (..row, room-after: crown-room) } else { row }
  let table = (..sheet.body, rows: sheet.body.rows.map(with-crown))
  let plan = plan(table, sheet.sides.map(array.len), width)
  let layout = panel(sheet.sides, plan, width, plan.edge, 1, true)
  let least = least-height(plan.body.rows.first(), layout.column - crown-room)
  let row-height = calc.max(cell.total, layout.heights.first(), least)
  let for-block = (area.height - head-and-foot) / plan.blocks.len() - names-height
  if table.aid_head != () { for-block -= aid-head-height }
  let count = calc.max(1, int(for-block / row-height))

  let bands(_, nth) = plan.blocks.map(sides => {
    band(sheet, plan, layout, sides, range(nth * count, (nth + 1) * count))
  })
  let game-rows = (
    bands: bands,
    gap: block-gap,
    repeats: true,
    across: count,
    legend: table-legend(plan.body.rows),
    misfits: plan.at("misfits", default: ()),
  )
  if series-of(sheet) == none { return game-rows }
  (..game-rows, games: 1, bands: (room, _) => series-bands(sheet, plan, layout, room))
}

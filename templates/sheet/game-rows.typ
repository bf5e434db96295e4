// A table for a game of one score, which has the names once, and under them a row for each game.
#import "../icons.typ": icon
#import "../theme.typ": area, blue, layer, pale, roomy, strokes
#import "margin.typ": margin-row
#import "parts.typ": cell, game-flag
#import "table-plan.typ": is-boxed, least-width, panel, plan
#import "table.typ": side-cell, side-head
#import "table-legend.typ": table-legend

// The height that a page's head and foot are expected to take, and that of a line of names.
#let head-and-foot = roomy(62mm)
#let names-height = roomy(15mm)

// The side of the crown to colour in, and its distance from the top of its cell.
#let crown-side = 3.6mm
#let crown-inset = 1.2mm

// Draws a side's cell for one game, with what is `written` in it and the side's `result`.
#let game-cell(row, width, height, written, result) = block(width: width, height: height, {
  let has-won = result != none and result.won
  let crown = icon("crown", size: crown-side, paint: if has-won { blue } else { pale })
  if not is-boxed(row) {
    layer(0pt, crown-inset, crown)
  } else if row.shape == "digits" and least-width(row) + crown-side + crown-inset <= width {
    layer(least-width(row) + crown-inset, crown-inset, crown)
  }
  side-cell(row, width, height, written)
})

// Returns the band of some `sides`, with a row for each of the `games`, which are counted from 0.
#let band(sheet, plan, layout, sides, games) = {
  let row = plan.body.rows.first()
  let head = calc.max(layout.head, layout.heights.first())
  let least = if row.shape == "tally" { layout.heights.first() } else { cell.total }

  let draw(growth) = {
    let height = least + growth
    let margin = margin-row(plan.margin.places, layout.edge, head, row, plan.margin.aids.first())
    let flags = games.map(game => block(
      width: layout.edge,
      height: height,
      stroke: (bottom: strokes.thin),
      align(horizon, game-flag(game + 1)),
    ))
    layer(0pt, 0pt, stack(block(stroke: (bottom: strokes.heavy), margin), ..flags))

    for (at, side) in sides.enumerate() {
      let cells = games.map(game => if game == 0 and sheet.results != () {
        game-cell(row, layout.column, height, row.entries.at(side), sheet.results.at(side))
      } else {
        game-cell(row, layout.column, height, none, none)
      })
      let number = if plan.blocks.len() > 1 { side + 1 }
      let names = side-head(layout.names.at(side), layout.column, head, plan.step, number: number)
      layer(layout.edge + cell.gap + at * (layout.column + layout.gap), 0pt, stack(names, ..cells))
    }
  }
  (height: head + games.len() * least, rows: games.len(), draw: draw)
}

// Returns the body of such a table, as `pages.typ` describes it.
#let body(sheet, width) = {
  let plan = plan(sheet.body, sheet.sides.map(array.len), width)
  let layout = panel(sheet.sides, plan, width, plan.edge, 1, true)
  let row-height = calc.max(cell.total, layout.heights.first())
  let for-block = (area.height - head-and-foot) / plan.blocks.len() - names-height
  let count = calc.max(1, int(for-block / row-height))

  let bands(_, nth) = plan.blocks.map(sides => {
    band(sheet, plan, layout, sides, range(nth * count, (nth + 1) * count))
  })
  (
    bands: bands,
    gap: 4mm,
    repeats: true,
    across: count,
    legend: table-legend(plan.body.rows),
    misfits: plan.at("misfits", default: ()),
  )
}

// A series, which is an exact number of games on a sheet, and perhaps a last line for their sum.
#import "../icons.typ": icon
#import "../theme.typ": layer, roomy
#import "names.typ": fitted-sides
#import "parts.typ": cell, cell-width, game-flag, inside, total-box
#import "side-head.typ": side-head
#import "table-plan.typ": name-pitch

// The side of the sign for a sum, and the gap after it.
#let sum-sign-side = roomy(5.2mm)
#let after-sum-sign = 2mm

// The height of the line for the sum, and that of a name over its box.
#let sum-height = cell.total
#let sum-name-height = roomy(7.2mm)

// A box for a sum that stands under a name of its own has a width between these.
#let least-sum-width = cell-width(4)
#let most-sum-width = 72mm

// Returns a sheet's series, which has `plays` and `has_sum`, or `none` if games fill its pages.
#let series-of(sheet) = sheet.at("series", default: none)

// Says whether a sheet ends with the sum of its games.
#let has-sum(sheet) = series-of(sheet) != none and sheet.series.has_sum

// Shares `count` things evenly among the fewest parts of at most `most`, and returns a part's size.
#let even-share(count, most) = calc.ceil(count / calc.ceil(count / most))

// Sets the sign for the sum of the games from the first to `plays`.
#let sum-sign(plays) = grid(
  columns: 2,
  column-gutter: after-sum-sign,
  align: horizon,
  icon("sum", size: sum-sign-side), game-flag("1–" + str(plays)),
)

// Draws the sign and one box for the sum of `plays` games, at the right end of `width`.
#let sum-line(plays, width) = {
  let start = width - least-sum-width
  inside(0pt, 0pt, start - cell.gap, sum-height, right + horizon, sum-sign(plays))
  layer(start, 0pt, total-box(least-sum-width, sum-height, none))
}

// Returns the band for the sum of `plays` games. Each of its `boxes` has an `x` and a `width`.
#let sum-band(plays, width, boxes) = (
  height: sum-height,
  rows: 1,
  draw: growth => {
    inside(0pt, 0pt, width, sum-height + growth, horizon, sum-sign(plays))
    for box in boxes { layer(box.x, 0pt, total-box(box.width, sum-height + growth, none)) }
  },
)

// Returns bands for the sum of `plays` games that name their `sides` again, for a sheet where the
// sides have no one column each. The boxes start at `edge`, if that leaves room for the sign.
#let named-sum-bands(plays, sides, width, edge) = {
  let start = calc.max(edge, measure(sum-sign(plays)).width + cell.gap)
  let room = width - start + cell.gap
  let across = even-share(sides.len(), calc.max(1, int(room / (least-sum-width + cell.gap))))
  let column = calc.min(room / across - cell.gap, most-sum-width)
  if sides.len() == 1 { return (sum-band(plays, width, ((x: start, width: column),)),) }

  let names = fitted-sides(sides, column, short: true)
  let team = calc.max(..sides.map(array.len))
  let head = sum-name-height + (team - 1) * name-pitch
  range(sides.len()).chunks(across).map(line => {
    let boxes = range(line.len()).map(at => (x: start + at * (column + cell.gap), width: column))
    let band = sum-band(plays, width, boxes)
    let draw(growth) = {
      for (side, box) in line.zip(boxes) {
        layer(box.x, 0pt, side-head(names.at(side), column, head, 0pt, number: side + 1))
      }
      layer(0pt, head, block(width: width, (band.draw)(growth)))
    }
    (..band, height: head + band.height, draw: draw)
  })
}

// Returns a `body`, as `pages.typ` describes it, with the bands of exactly `games` games one under
// the other. Any `sum-bands` follow the last of them.
#let in-series(body, games, sum-bands) = {
  let bands(room, game) = (body.bands)(room, game) + if game + 1 == games { sum-bands }
  (..body, games: games, bands: bands)
}

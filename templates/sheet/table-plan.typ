// Finds the room for a table: which sides and games stand side by side, and how wide and high.
#import "margin.typ": *
#import "names.typ": fitted-sides

#let throw-pitch = cell.height + 0.5mm
#let game-gap = 5.3mm
#let name-pitch = roomy(4.8mm)

// Columns narrower than this are used only where the players need it, never to fit another game.
#let comfortable = 19mm * hand

#let is-boxed(row) = row.throws > 0 or row.shape in ("digits", "running", "sum")

// The narrowest that a side's cell in this row may be.
#let least-width(row) = row.throws * throw-pitch + if row.shape == "digits" {
  row.digits * throw-pitch - 0.5mm
} else if row.shape == "running" {
  cell-width(row.digits) + cell-width(3) + 0.5mm
} else if row.shape == "tally" and row.limit != none {
  calc.min(row.limit, calc.ceil(row.limit / 4) + 1, 4) * circle-pitch - 0.9mm
} else { cell-width(row.digits) }

#let least-height(row, width) = if row.shape == "tally" {
  calc.max(tally-height(row.limit, width), if row.limit == none { 5000mm / (width / 1mm + 180) } else { 0pt })
} else if is-boxed(row) { cell.height + 1.6mm } else { cell.height }

// How the sides, given by their sizes, and the games share a page's width.
#let plan-for(body, sides, width) = {
  let team = calc.max(..sides)
  let usual = if width > 160mm { 42mm - cell.gap } else { 30mm }
  let margin = measure-margin(body, usual)
  let least = calc.max(cell-width(3), ..body.rows.map(least-width))
  let gap = if team > 1 or body.rows.any(row => least-width(row) > cell-width(5)) { 5.3mm } else { cell.gap }
  let taken(count, column) = count * (column + gap) - gap + cell.gap
  let most = calc.max(1, int((width - margin.least - cell.gap + gap) / (least + gap)))
  let blocks = calc.ceil(sides.len() / calc.min(most, int(width / 23mm)))
  let count = calc.ceil(sides.len() / blocks)
  // The margin grows into what comfortable columns leave, and yields to what narrow ones need.
  let wished = within(width - taken(count, calc.max(least, comfortable)), usual, calc.max(usual, margin.wanted))
  let edge = calc.max(margin.least, calc.min(wished, width - taken(count, least)))
  let game = taken(count, calc.max(least, comfortable * calc.min(team, 1.5))) - cell.gap + game-gap
  (
    body: body,
    margin: margin,
    edge: edge,
    gap: gap,
    count: count,
    blocks: range(sides.len()).chunks(count),
    across: if blocks > 1 { 1 } else { calc.max(1, int((width - edge - cell.gap + game-gap) / game)) },
    // How many runs of a long table fit side by side, each with a margin of its own.
    beside: calc.max(1, int((width + game-gap) / (margin.wanted + taken(count, least) + game-gap))),
    step: if team > 1 and body.rows.any(row => row.throws == team) { throw-pitch } else { 0pt },
    team: team,
    fits: margin.least + taken(1, least) <= width,
  )
}

// Throw boxes and running sums are a help. They go if they cost pages, and the aids go too if
// not even one column fits beside them.
#let plan(body, sides, width) = {
  let pages(plan) = {
    let height = plan.body.rows.map(row => least-height(row, width)).sum(default: 0pt) + 2 * cell.total
    calc.ceil(plan.blocks.len() * height / plan.beside / (area.height - roomy(58mm)))
  }
  let best = plan-for(body, sides, width)
  if best.fits and pages(best) == 1 { return best }
  body.rows = body.rows.map(row => (..row, throws: 0, shape: if row.shape == "running" { "line" } else { row.shape }))
  let plain = plan-for(body, sides, width)
  if best.fits and pages(best) <= pages(plain) { best } else if plain.fits { plain } else {
    plan-for((..body, aid_head: (), rows: body.rows.map(row => (..row, aid: ()))), sides, width)
  }
}

// The measures of a panel: a margin `edge` wide, and `across` games in the rest of `width`.
#let panel(sides, plan, width, edge, across, is-first) = {
  // Games side by side must stand further apart than their sides.
  let gap = if across > 1 { cell.gap } else { plan.gap }
  let apart = game-gap + calc.min(plan.count - 1, 2) * (plan.gap - gap)
  let game-width = (width - edge - cell.gap + apart) / across - apart
  let column = calc.min((game-width + gap) / plan.count - gap, 72mm)
  let lines = if plan.team == 1 { 2 } else { 1 }
  let names = fitted-sides(sides, column, step: plan.step, lines: lines, short: not is-first)
  let tallest = calc.max(0pt, ..names.flatten().filter(name => name != none).map(name => measure(name).height))
  // Without a name, the line needs room for writing one.
  let name-height = calc.max(tallest + roomy(2.6mm), if none in names.flatten() { 7.2mm * hand } else { roomy(6mm) })
  let heights = plan.body.rows.map(row => if row.shape == "heading" {
    measure(in-all-bold(9pt, row.label), width: width).height + roomy(4.6mm)
  } else { calc.max(least-height(row, column), margin-height(plan.margin.places, edge, row)) })
  (
    width: width,
    edge: edge,
    across: across,
    column: column,
    names: names,
    gap: gap,
    game-pitch: game-width + apart,
    head: name-height + (plan.team - 1) * name-pitch + if plan.step > 0pt { 1mm } else { 0pt },
    heights: heights + (cell.total,),
  )
}

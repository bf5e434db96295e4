// The figure `track`: a race or a running sum, with a hop for each throw.
#import "../icons.typ": icon, marks, pen
#import "../theme.typ": layer, red, sans
#import "miniature.typ": field-part
#import "panel.typ": (
  handful-die-side, in-line, lines, numeral, panel-row-gap, panel-working, signed, thrown,
)
#import "parts.typ": (
  arrow, arrow-head, dotted, field-side, order-letter, player, skipped, strip-die-side, u, verdict,
)
#import "token.typ": small-token
#import "track-plan.typ": field-width, length-of, levels, overlap, placed-on, plan, stretches

// The width of the column for the names, which a narrower figure than `wide-figure` does without.
#let name-column = 22 * u
#let wide-figure = 150 * u

// How far the lowest arc rises over the fields, and the gap on either side of a hop's dice.
#let arc-rise = 4 * u
#let label-gap = 0.6 * u

// An arc ends this far from the middle of a field on which another hop stays.
#let loop-clearance = 3.4 * u

// The side of the crown or the sad face beside a field.
#let verdict-side = 5 * u

// Sets what a loser pays in `token`s, and to whom.
#let forfeit-line(forfeit, token) = in-line(
  signed(-forfeit.amount),
  small-token(token),
  arrow(length: 4 * u),
  if forfeit.payee == none { icon("pot", size: 4.6 * u) } else { player((forfeit.payee,)) },
)

// Sets what stands at a hop: its letter, dice, arithmetic and forfeits, and perhaps who throws.
#let hop-label(hop, name) = {
  let head = hop.head
  let side = if head.throws.flatten().len() > 1 { strip-die-side } else { handful-die-side }
  let state = if hop.is-last { "counts" } else { "plain" }
  let dice = in-line(
    gap: 0.8 * u,
    if head.follows_gap { skipped },
    order-letter(hop.order),
    thrown(head.throws, state: state, side: side),
  )
  let rows = (
    if name != none { player(name) },
    dice,
    panel-working(head.working, size: 9.5pt),
    ..hop.forfeits.map(forfeit => forfeit-line(forfeit, hop.token)),
  )
  box(fill: white, lines(gap: 1.1 * u, alignment: center, ..rows))
}

// Lays `body` with the middle of its foot at (x, y), or of its head if it hangs `down`.
#let standing-at(x, y, body, direction) = {
  let size = measure(body)
  layer(x - size.width / 2, if direction < 0 { y - size.height } else { y }, body)
}

// Lays the arrow of a hop, which leaves the line at `y` in its `direction`: −1 is up, 1 is down.
// It keeps clear of the loops of the `others` on its side.
#let arc(hop, y, others) = {
  let direction = hop.direction
  let paint = if hop.is-last { red } else { black }
  let edge = y + direction * (field-side / 2 + 0.3 * u)
  let way = if hop.end < hop.start { -1 } else { 1 }
  let stays = others.filter(it => it.from == it.to and it.direction == direction)
  let clearance(number) = if stays.any(it => it.to == number) { loop-clearance } else { u }
  let start = hop.start + way * clearance(hop.from)
  let end = hop.end - way * clearance(hop.to)
  // A cubic curve rises to three quarters of the height of its handles.
  let handle = edge + direction * hop.rise / 0.75
  let inset = if hop.rise > arc-rise { 0pt } else { (end - start) / 4 }
  if hop.from == hop.to {
    start = hop.start - 1.2 * u
    end = hop.end + 1.2 * u
    inset = -2 * u
  }

  layer(0pt, 0pt, curve(
    stroke: pen(paint, if hop.is-last { 1.1pt } else { 0.7pt }),
    curve.move((start, edge)),
    curve.cubic((start + inset, handle), (end - inset, handle), (end, edge)),
  ))
  arrow-head(end, edge, calc.atan2(inset.pt(), (edge - handle).pt()), paint: paint)
}

// Lays a field with its middle at (x, y). Its `state` is "plain", "goal" or "reached".
#let field(number, x, y, state) = {
  let width = field-width(number)
  let look = (
    plain: (fill: white, stroke: 0.6pt + black),
    goal: (fill: white, stroke: 1.8pt + black),
    reached: (fill: red),
  ).at(state)
  let paint = if state == "reached" { white } else { black }
  let words = sans(9.5pt, numeral(number), weight: "semibold", fill: paint)
  let area = (x: x - width / 2, y: y - field-side / 2, width: width, height: field-side)
  field-part((shape: "circle"), area, look, words)
}

// Lays the `fields` along `y`. The line between them is dotted where numbers are left out.
#let road(fields, y, goal, reached) = {
  for (left, right) in fields.windows(2) {
    let stroke = if right.number == left.number + 1 { 0.7pt + black } else { dotted }
    let start = left.x + field-width(left.number) / 2
    let end = right.x - field-width(right.number) / 2
    layer(start, y, line(length: end - start, stroke: stroke))
  }
  for (number, x) in fields {
    let state = if number == reached { "reached" } else if number == goal { "goal" } else {
      "plain"
    }
    field(number, x, y, state)
  }
}

// Returns the `hops` on one side of the line with the `rise` of each, and their height.
#let raised(hops) = {
  let storey = calc.max(0pt, ..hops.map(hop => hop.size.height)) + 2 * label-gap + u
  let risen = hops.zip(levels(hops)).map(((hop, level)) => (..hop, rise: arc-rise + level * storey))
  let tops = risen.map(hop => hop.rise + hop.size.height + 2 * label-gap)
  (hops: risen, height: calc.max(0pt, ..tops))
}

// Sets the arithmetic for the way that is left to the goal.
#let shortfall(short) = in-line(gap: 2.4 * u, player((short.name,)), panel-working(short.working))

// Lays the crown or the sad face of each hop beside the field where it lands. One who loses their
// turn to another's hop has it on their own side.
#let verdicts(hops, y) = for hop in hops.filter(hop => hop.verdict != none) {
  let x = hop.end + field-side / 2 + if hop.from == hop.to { 2 * u } else { 0pt }
  let direction = hop.at("verdict-direction", default: hop.direction)
  let sign = box(fill: white, radius: verdict-side / 2, verdict(hop.verdict, side: verdict-side))
  standing-at(x + 0.8 * u, y + direction * (field-side / 2 + 0.4 * u), sign, direction)
}

// Draws some `hops` of a race on one line, which is `width` long after the `names` of its sides.
#let stretch(hops, race, sign, names, width) = {
  let indent = if names == none { 0pt } else { name-column }
  let fields = plan(hops, race.goal, width).map(it => (..it, x: it.x + indent))
  let x-of(number) = fields.find(it => it.number == number).x
  let placed = placed-on(fields, hops)
  let (above, below) = (-1, 1).map(it => raised(placed.filter(hop => hop.direction == it)))

  let last = placed.last()
  let has-sign = race.goal != none and sign != ()
  let is-judged = placed.any(hop => hop.verdict != none)
  let over = calc.max(above.height, if has-sign or is-judged { 6 * u } else { 0pt })
  let y = over + field-side / 2
  let foot = y + field-side / 2

  // The way that is left stands beside the lower hops if it can, and else under them.
  let short = if last.is-last and race.short != none { shortfall(race.short) }
  let under = below.height
  let short-at = none
  if short != none {
    let size = measure(short)
    let x = calc.max(0pt, x-of(race.goal) + field-side / 2 - size.width)
    let is-clear = below.hops.all(hop => calc.max(hop.start, hop.end) + u < x)
    short-at = (x, foot + if is-clear { 5.4 * u } else { calc.max(under, 4 * u) + u })
    under = calc.max(under, short-at.last() + size.height + u - foot)
  }

  let used = calc.min(indent + width, length-of(fields, hops))
  block(width: used, height: foot + under, breakable: false, align(top + left, {
    for hop in above.hops + below.hops { arc(hop, y, placed) }
    road(fields, y, race.goal, if last.is-last { last.to })
    for hop in above.hops + below.hops {
      let reach = field-side / 2 + hop.rise + 2 * label-gap
      standing-at((hop.start + hop.end) / 2, y + hop.direction * reach, hop.label, hop.direction)
    }
    verdicts(placed, y)
    if has-sign {
      let drawn = box(fill: white, inset: (y: 1.2 * u), marks(sign, 11pt, icon-size: 4.6 * u))
      standing-at(x-of(race.goal), y - field-side / 2 - 0.8 * u, drawn, -1)
    }
    if short != none {
      let start = last.end + field-side / 2 + u
      let length = x-of(race.goal) + field-side / 2 - start
      let bracket = block(width: length, height: 1.4 * u, stroke: (top: none, rest: red + 0.7pt))
      layer(start, foot + u, bracket)
      layer(..short-at, short)
    }
    for (direction, side) in (-1, 1).zip(if names == none { () } else { names }) {
      if placed.any(hop => hop.direction == direction) {
        let name = block(width: name-column, player(side))
        standing-at(name-column / 2, y + direction * (field-side / 2 + u), name, direction)
      }
    }
  }))
}

// Returns the `hops` with those that stay on one field, and on one side of it, joined into one.
#let with-stays-joined(hops) = {
  let joined = ()
  for hop in hops {
    let is-alike(it) = it.direction == hop.direction and it.from == hop.to and it.to == hop.to
    let earlier = if hop.from == hop.to { joined.position(is-alike) }
    if earlier != none { hop.label = box(lines(joined.remove(earlier).label, hop.label)) }
    joined.push(hop)
  }
  joined
}

// Returns the direction of each of the `hops` of one piece: above, unless it is more crowded there.
#let free-directions(hops) = {
  let directions = ()
  for hop in hops {
    let crowd(direction) = {
      let earlier = hops.zip(directions).filter(((_, taken)) => taken == direction)
      earlier.map(((other, _)) => overlap(hop, other)).sum(default: 0)
    }
    directions.push(if crowd(-1) <= crowd(1) { -1 } else { 1 })
  }
  directions
}

// Returns the `hops` with their labels, in which those have names for which `is-named` holds.
#let labelled(hops, is-named) = {
  let label(hop) = hop-label(hop, if is-named(hop) { hop.names })
  let joined = with-stays-joined(hops.map(hop => (..hop, label: label(hop))))
  joined.map(hop => (..hop, size: measure(hop.label)))
}

// Draws the `hops` that share a track, in as many stretches as `width` needs.
#let one-track(hops, race, sign, width) = {
  let sides = hops.map(hop => hop.side).dedup()
  let first-hops = sides.map(side => hops.find(hop => hop.side == side))
  let is-crowd = sides.len() > 2
  let by-side = hops.map(hop => if hop.side == sides.first() { -1 } else { 1 })
  let directions = if is-crowd { free-directions(hops) } else { by-side }
  let hops = hops.zip(directions).map(((hop, direction)) => (..hop, direction: direction))

  // Whoever is named for the way that is left has lost it, and gets the sad face on their side.
  let loser = if race.short != none { hops.find(hop => hop.head.name == race.short.name) }
  if loser != none { hops.last().verdict-direction = loser.direction }

  if width >= wide-figure and not is-crowd {
    let names = first-hops.map(hop => hop.names)
    let room = width - name-column
    let runs = stretches(labelled(hops, _ => false), race.goal, room)
    return runs.map(run => stretch(run, race, sign, names, room))
  }

  // One name for each side is enough, as long as it keeps its side of one line.
  let is-first(hop) = first-hops.any(first => first.order == hop.order)
  let runs = stretches(labelled(hops, is-first), race.goal, width)
  if is-crowd or runs.len() > 1 { runs = stretches(labelled(hops, _ => true), race.goal, width) }
  runs.map(run => stretch(run, race, sign, none, width))
}

// Draws the figure `track`. Sides with pieces of their own share a track in pairs.
#let track-figure(figure, width) = context {
  let drawn = for race in figure.races {
    let last = race.hops.last().order
    let hops = race.hops.map(hop => (..hop, is-last: hop.order == last, token: figure.token))
    let sides = hops.map(hop => hop.side).dedup()
    for group in sides.chunks(if figure.is_shared { sides.len() } else { 2 }) {
      one-track(hops.filter(hop => hop.side in group), race, figure.sign, width)
    }
  }
  stack(spacing: panel-row-gap, ..drawn)
}

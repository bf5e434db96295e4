// The figure `heaps`: the matches or counters at each step.
#import "../icons.typ": icon
#import "../theme.typ": layer, sans, strokes
#import "panel.typ": (
  after-gap, in-line, lines, named-verdict, panel-rows, panel-working, score-lines, signed, thrown,
)
#import "parts.typ": (
  bubble, counter-side, figure-counter, figure-match, match-length, player, strip-die-side, u,
  working-size,
)

// The gap between matches, and how far those that are taken are lifted.
#let match-gap = 0.7 * u
#let lift = 4 * u

// Matches are this long in several heaps, in a pattern, or in less room than `wide-figure`.
#let short-match = 8.5 * u
#let wide-figure = 150 * u

// A heap draws no more things than these. Its number says how many it has.
#let most-drawn = 24

// So many counters make a line.
#let counters-per-line = 5

// The gap between the heaps of one step.
#let heap-gap = 3 * u

// The width of a match's head, as a share of its length.
#let match-head-share = 0.16

// The gap between counters, and that before the things which are taken.
#let counter-gap = 0.3 * u
#let taken-gap = 1.4 * u

// The height of a heap's bracket and count, and the width of each digit of the count.
#let count-height = 6.2 * u
#let digit-width = 2.5 * u

// The width of the bracket of an empty heap.
#let empty-width = 5 * u

// Sets the dots for things that are not drawn, in the room of one.
#let dots(width, height) = block(width: width, height: height, {
  align(center + horizon, sans(9pt, "…"))
})

// Draws one match or counter, whichever the heaps are made `of`.
#let thing(of, state, length) = if of == "matches" {
  figure-match(state: state, length: length)
} else {
  figure-counter(state: state)
}

// Returns the `width` and `height` of one thing, and the `gap` between two of them.
#let thing-size(of, length) = if of == "matches" {
  (width: match-head-share * length, height: length, gap: match-gap * (length / match-length))
} else {
  (width: counter-side, height: counter-side, gap: counter-gap)
}

// Returns the state of each of `count` things. Of too many, the last but one is `none`.
#let states(count, state) = {
  let drawn = (state,) * calc.clamp(count, 0, most-drawn)
  if count > most-drawn { drawn.at(-2) = none }
  drawn
}

// Returns things in these `states` as `layers` that stand on the origin, with their `width` and
// `height`: matches side by side, and counters in lines from below. Their sizes are known, so
// nothing is nested or measured.
#let things(of, states, length) = {
  if states == () { return (layers: none, width: 0pt, height: 0pt) }
  let (width, height, gap) = thing-size(of, length)
  let rows = states.chunks(if of == "matches" { states.len() } else { counters-per-line })
  let layers = for (row, line) in rows.enumerate() {
    for (column, state) in line.enumerate() {
      let drawn = if state == none { dots(width, height) } else { thing(of, state, length) }
      layer(column * (width + gap), -row * (height + gap) - height, drawn)
    }
  }
  (
    layers: layers,
    width: rows.first().len() * (width + gap) - gap,
    height: rows.len() * (height + gap) - gap,
  )
}

// Returns the things of a heap that are `lying`, with those that are added, and those that are
// `taken`, which are `lifted` so far. `height` is that of them all.
#let pile(of, heap, length) = {
  let staying = states(calc.min(heap.before, heap.after), "plain")
  let lying = things(of, staying + states(heap.after - heap.before, "new"), length)
  let taken = things(of, states(heap.before - heap.after, "new"), length)
  let lifted = if taken.layers == none { 0pt } else { lift * (length / match-length) }
  let height = calc.max(lying.height, taken.height + lifted)
  (lying: lying, taken: taken, lifted: lifted, height: height)
}

// Lays the bracket under a heap of this `width`, and under that the heap's `count`.
#let counted(y, width, count) = {
  let number = sans(working-size, str(count), weight: "bold")
  layer(0pt, y + 0.6 * u, block(width: width, height: u, stroke: (top: none, rest: strokes.thin)))
  layer(0pt, y + 3 * u, block(width: width, align(center, number)))
}

// Draws a heap without its words. Its things stand in a room of `height`, over their count.
#let heap-picture(of, heap, length, height, is-alone) = {
  let (lying, taken, lifted) = pile(of, heap, length)
  // A lone heap that is used up needs no count.
  let is-counted = lying.layers != none or taken.layers == none or not is-alone
  let number-width = if heap.after == 0 { empty-width } else { str(heap.after).len() * digit-width }
  let width = if is-counted { calc.max(lying.width, number-width) } else { 0pt }
  let taken-x = if is-counted and taken.layers != none { width + taken-gap } else { width }

  block(width: taken-x + taken.width, height: height + count-height, align(top + left, {
    layer((width - lying.width) / 2, height, lying.layers)
    layer(taken-x, height - lifted, taken.layers)
    if is-counted { counted(height, width, heap.after) }
  }))
}

// Sets whose a heap is, if anybody's.
#let owner-of(heap) = if heap.is_pot {
  icon("pot", size: 4.4 * u)
} else if heap.owner != none {
  player((heap.owner,))
}

// Sets what the owner of a heap gains or loses, so that giver and taker are plain.
#let owner-gain(heap) = if (heap.is_pot or heap.owner != none) and heap.after != heap.before {
  signed(heap.after - heap.before)
}

// Draws what is said about a heap, over the name of any other player who says it.
#let speech(heap) = if heap.said != () {
  let speaker = if heap.speaker != none { player((heap.speaker,)) }
  lines(alignment: center, bubble(panel-working(heap.said)), speaker)
}

// Draws a heap with its owner, its key and what is said about it.
#let heap-column(of, heap, length, height, is-alone) = {
  let drawn = heap-picture(of, heap, length, height, is-alone)
  let label = in-line(owner-of(heap), owner-gain(heap), panel-working(heap.key))
  if heap.speaker == none { lines(alignment: center, speech(heap), drawn, label) } else {
    in-line(gap: 6 * u, lines(drawn, label), speech(heap))
  }
}

// Draws the `places` of a pattern in lines of `per-line`.
#let lattice(of, places, per-line) = grid(
  columns: per-line,
  column-gutter: 2.6 * u,
  row-gutter: u,
  ..places.map(state => thing(of, state, short-match)),
)

// Draws the `places` of a pattern in a ring, clockwise from the top.
#let ring(of, places) = {
  let length = if of == "matches" { short-match } else { counter-side }
  let pitch = if of == "matches" { 2 * u } else { counter-side + u }
  let inner = calc.max(3 * u, places.len() * pitch / (2 * calc.pi))
  let side = 2 * (inner + length)

  block(width: side, height: side, for (at, state) in places.enumerate() {
    let ray = block(height: side, align(top, thing(of, state, length)))
    place(center + horizon, rotate(at * 360deg / places.len(), ray))
  })
}

// Returns by how much a `panel` changes all its heaps, unless they have owners.
#let change-of(panel) = {
  let unowned = panel.heaps.filter(heap => heap.owner == none and not heap.is_pot)
  let taken = panel.places.filter(state => state == "new").len()
  unowned.map(heap => heap.after - heap.before).sum(default: 0) - taken
}

// Draws the figure `heaps`.
#let heaps-figure(figure, width) = {
  let of = figure.of
  let is-alone = figure.panels.all(panel => panel.heaps.len() == 1)
  let length = if is-alone and width >= wide-figure { match-length } else { short-match }
  let piles = figure.panels.map(panel => panel.heaps.map(heap => pile(of, heap, length)))
  let height = calc.max(counter-side, ..piles.flatten().map(it => it.height))

  let panels = figure.panels.map(panel => {
    let head = panel.head
    let body = if panel.places == () {
      let columns = panel.heaps.map(heap => heap-column(of, heap, length, height, is-alone))
      let rows = panel-rows.with(gap: heap-gap, widest-gap: heap-gap)
      if is-alone { columns.first() } else { rows(columns, width) }
    } else if figure.per_line == none {
      ring(of, panel.places)
    } else {
      lattice(of, panel.places, figure.per_line)
    }

    // Where all hold out their hands at once, nobody has a turn.
    let is-joint = head.throws == () and panel.heaps.any(it => it.owner != none and it.said != ())
    let change = change-of(panel)
    let acting = in-line(gap: 1.6 * u, player((head.name,)), if change != 0 { signed(change) })
    let dice = thrown(head.throws, side: strip-die-side)
    let working = panel-working(head.working)
    let drawn = lines(
      gap: 2 * u,
      if not is-joint { in-line(gap: 2 * u, acting, dice, if dice != none { working }) },
      in-line(gap: 3 * u, body, named-verdict(head)),
      if dice == none and working != none { pad(top: u, working) },
      score-lines(head),
    )
    after-gap(head, drawn, drop: height)
  })
  panel-rows(panels, width, gap: if is-alone { 4 * u } else { 8 * u }, row-gap: 6 * u)
}

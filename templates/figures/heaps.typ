// The figure `heaps`: the matches or counters at each step.
#import "../icons.typ": icon
#import "../theme.typ": sans, strokes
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

// Draws one match or counter, whichever the heaps are made `of`.
#let thing(of, state, length) = if of == "matches" {
  figure-match(state: state, length: length)
} else {
  figure-counter(state: state)
}

// Draws `count` things in a `state`: matches side by side, and counters in lines from below.
#let things(of, count, state, length) = if count > 0 {
  let drawn = (thing(of, state, length),) * calc.min(count, most-drawn)
  if count > most-drawn { drawn.at(-2) = sans(9pt, "…") }
  if of == "matches" {
    in-line(gap: match-gap * (length / match-length), ..drawn)
  } else {
    let rows = drawn.chunks(counters-per-line).rev()
    lines(gap: 0.3 * u, ..rows.map(row => in-line(gap: 0.3 * u, ..row)))
  }
}

// Draws the bracket under a heap of this `width`, and the heap's `count`.
#let counted(width, count) = lines(
  gap: 1.4 * u,
  alignment: center,
  block(width: width, height: u, stroke: (top: none, rest: strokes.thin)),
  sans(working-size, str(count), weight: "bold"),
)

// Draws a heap without its words. What is taken is lifted beside it, and what is added lies in it.
#let pile(of, heap, length) = {
  let taken = things(of, heap.before - heap.after, "new", length)
  let lying = in-line(
    gap: 0.5 * u,
    things(of, calc.min(heap.before, heap.after), "plain", length),
    things(of, heap.after - heap.before, "new", length),
  )
  (lying: lying, taken: if taken != none { pad(bottom: lift * (length / match-length), taken) })
}

// Sets whose a heap is, if anybody's.
#let owner-of(heap) = if heap.is_pot {
  icon("pot", size: 4.4 * u)
} else if heap.owner != none {
  player((heap.owner,))
}

// Draws what is said about a heap, over the name of any other player who says it.
#let speech(heap) = if heap.said != () {
  let speaker = if heap.speaker != none { player((heap.speaker,)) }
  lines(alignment: center, bubble(panel-working(heap.said)), speaker)
}

// Draws a heap whose things stand in a room of `height`. Call it in a `context`.
#let heap-column(of, heap, length, height, is-alone) = {
  let (lying, taken) = pile(of, heap, length)
  // A lone heap that is used up needs no count.
  let is-counted = lying != none or taken == none or not is-alone
  let width = if is-counted { calc.max(measure(lying).width, 2.4 * u) } else { 0pt }
  let standing(body) = block(inset: (top: height - measure(body).height), body)
  let remaining = if is-counted {
    lines(gap: 0.6 * u, alignment: center, standing(lying), counted(width, heap.after))
  }
  let parts = (remaining, if taken != none { standing(taken) }).filter(part => part != none)
  let drawn = block(stack(dir: ltr, spacing: 1.4 * u, ..parts.map(part => align(top, part))))
  let owned = lines(drawn, in-line(owner-of(heap), panel-working(heap.key)))
  if heap.speaker == none { lines(speech(heap), owned) } else {
    in-line(gap: 6 * u, owned, speech(heap))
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
#let heaps-figure(figure, width) = context {
  let of = figure.of
  let is-alone = figure.panels.all(panel => panel.heaps.len() == 1)
  let length = if is-alone and width >= wide-figure { match-length } else { short-match }
  let piles = figure.panels.map(panel => panel.heaps.map(heap => pile(of, heap, length).values()))
  let height = calc.max(counter-side, ..piles.flatten().map(it => measure(it).height))

  let panels = figure.panels.map(panel => {
    let head = panel.head
    let body = if panel.places == () {
      let columns = panel.heaps.map(heap => heap-column(of, heap, length, height, is-alone))
      panel-rows(columns, width, gap: heap-gap, widest-gap: heap-gap)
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

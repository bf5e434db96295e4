// What the figures share that draw a panel for each step: its dice, its results, and their rows.
#import "../icons.typ": marks
#import "../theme.typ": layer, red, sans
#import "parts.typ": die-side, figure-die, name-size, player, skipped, u, verdict

// The type sizes of a step's arithmetic, and of the marks in a small field.
#let panel-working-size = 11pt
#let small-key-size = 8.5pt

// The side of a die that shares its panel with others, or with a row of fields.
#let handful-die-side = 6.6 * u

// The gaps between the lines of a panel, between panels, and between their rows.
#let line-gap = 1.6 * u
#let panel-gap = 4 * u
#let panel-row-gap = 4 * u

// Panels move apart to fill their row, but no further than this.
#let widest-panel-gap = 14 * u

// Sets `items` one under the other, and leaves out those that are `none`.
#let lines(..items, gap: line-gap, alignment: left) = {
  let shown = items.pos().filter(item => item != none)
  if shown == () { return }
  if shown.len() == 1 { return shown.first() }
  block(stack(spacing: gap, ..shown.map(item => align(alignment, item))))
}

// Sets `items` in a line, each centred on its height. Panels nest deeply, and a stack lays out its
// items once where a grid does so three times.
#let in-line(..items, gap: u) = {
  let shown = items.pos().filter(item => item != none)
  if shown == () { return }
  if shown.len() == 1 { return shown.first() }
  block(stack(dir: ltr, spacing: gap, ..shown.map(item => align(horizon, item))))
}

// Writes a whole number with a true minus sign.
#let numeral(number) = str(number).replace("-", "−")

// Sets a gain or a loss, with its sign.
#let signed(number, paint: red, size: name-size) = sans(
  size,
  if number > 0 { "+" } + numeral(number),
  weight: "bold",
  fill: paint,
)

// Draws the `throws` of a step, one under the other.
#let thrown(throws, state: "plain", side: die-side) = lines(gap: 0.8 * u, ..throws.map(dice => {
  in-line(gap: 0.6 * u, ..dice.map(face => figure-die(face, state: state, side: side)))
}))

// Sets a step's arithmetic, if it has any.
#let panel-working(runs, size: panel-working-size) = if runs != () {
  box(marks(runs, size, die-size: 4.6 * u, icon-size: 4.4 * u))
}

// Sets marks as large as a small field with this `side` takes them.
#let small-key(runs, side, paint: black, size: small-key-size) = box(marks(
  runs,
  size,
  weight: "semibold",
  paint: paint,
  die-size: calc.max(3.6mm, 0.62 * side),
  icon-size: 0.62 * side,
))

// Draws the crown or the sad face of a step's `head`, with the names if it is about other players.
#let named-verdict(head) = if head.verdict != none {
  let (result, names) = head.verdict
  in-line(verdict(result), if names != () { player(names) })
}

// Sets what each side scores in a step.
#let score-lines(head) = lines(..head.scores.map(gain => in-line(
  gap: 1.6 * u,
  player(gain.names),
  sans(name-size, gain.points, weight: "bold", fill: red),
)))

// Puts the dots for skipped steps before a `panel`, if its `head` follows any.
#let after-gap(head, panel, drop: 0pt) = if head.follows_gap {
  block(stack(dir: ltr, spacing: 2 * u, pad(top: drop, skipped), panel))
} else {
  panel
}

// Returns how many items of these `widths` go in each row, with rows about equally full.
#let row-lengths(widths, width, gap) = {
  let filled(limit) = {
    let lengths = (0,)
    let used = 0pt
    for needed in widths {
      if lengths.last() > 0 and (used + needed > width + 0.01pt or lengths.last() == limit) {
        lengths.push(0)
        used = 0pt
      }
      lengths.last() += 1
      used += needed + gap
    }
    lengths
  }
  let tight = filled(widths.len())
  let even = filled(calc.ceil(widths.len() / tight.len()))
  if even.len() == tight.len() { even } else { tight }
}

// Sets `panels` in as few rows as `width` allows. A `lead` begins each row. They are laid at their
// places, since Typst refuses content that is nested too deeply.
#let panel-rows(
  panels,
  width,
  lead: none,
  gap: panel-gap,
  widest-gap: widest-panel-gap,
  row-gap: panel-row-gap,
) = context {
  let lead-size = measure(lead)
  let lead-width = if lead == none { 0pt } else { lead-size.width + gap }
  let room = width - lead-width
  let sizes = panels.map(measure)
  let widths = sizes.map(size => size.width)

  let rows = ()
  let spread = widest-gap
  let start = 0
  for length in row-lengths(widths, room, gap) {
    rows.push(range(start, start + length))
    start += length
    let spare = room - rows.last().map(at => widths.at(at)).sum()
    if length > 1 { spread = calc.min(spread, spare / (length - 1)) }
  }

  let line(row) = {
    let x = lead-width
    let layers = if lead != none { layer(0pt, 0pt, lead) }
    for at in row {
      layers += layer(x, 0pt, panels.at(at))
      x += widths.at(at) + spread
    }
    let height = calc.max(lead-size.height, ..row.map(at => sizes.at(at).height))
    block(width: x - spread, height: height, breakable: false, align(top + left, layers))
  }
  if rows.len() == 1 { line(rows.first()) } else { stack(spacing: row-gap, ..rows.map(line)) }
}

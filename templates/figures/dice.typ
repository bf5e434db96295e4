// The figure `dice`: the throws, the dice that count, and each one's worth under it.
#import "../icons.typ": icon, marks, pen
#import "../theme.typ": red, sans
#import "parts.typ": abreast, die-side, figure-die, u, working-size, wrapped
#import "signs.typ": entry, level, level-working, result-size, signed
#import "turns.typ": item-gap, turn-lines

// The gap between the dice of a throw, and the height of the line under them.
#let die-gap = 0.8 * u
#let under-height = 6 * u

// The type sizes of a worth, and of the marks under a throw.
#let worth-size = 12pt
#let under-size = 11pt

// Sets `body` in the line under the dice.
#let under-dice(body) = box(height: under-height, inset: (top: u), align(horizon, body))

// Draws a cup that stands upside down, with the `number` of the throw on it.
#let cup(number) = {
  let size = (width: 6 * u, height: 6.2 * u)
  let outline = pen(black, 0.8pt)
  let wall = ((18%, 0%), (82%, 0%), (100%, 100%), (0%, 100%))
  level(box(..size, {
    place(top + left, polygon(stroke: outline, ..wall))
    place(top + left, line(start: (4%, 80%), end: (96%, 80%), stroke: outline))
    place(center + horizon, dy: -0.6 * u, sans(9pt, str(number), weight: "bold"))
  }))
}

// Draws a die of a replay.
#let replayed-die(die) = figure-die(die.face, state: die.state, is-grey: die.is_grey)

// Draws a die over its worth. With `is-added`, a plus stands in the gap before that.
#let die-with-worth(die, is-added) = {
  if die.worth == none { return replayed-die(die) }
  let is-subtracted = is-added and die.worth < 0
  let number = signed(if is-subtracted { -die.worth } else { die.worth })
  let worth = under-dice(sans(worth-size, number, weight: "bold"))
  let sign = under-dice(sans(worth-size, if is-subtracted { "−" } else { "+" }))

  box({
    grid(align: center, replayed-die(die), worth)
    if is-added { place(bottom + left, dx: -item-gap, box(width: item-gap, align(center, sign))) }
  })
}

// Returns a cell for each die of a throw, and one for the arrow before those that are turned over.
#let dice-cells(throw) = {
  let has-term = throw.continues_sum
  let first-turned = throw.dice.position(die => die.is_turned)
  for (nth, die) in throw.dice.enumerate() {
    if nth == first-turned { (level(pad(x: u, icon("round", size: 4.6 * u, paint: red))),) }
    (die-with-worth(die, throw.is_summed and has-term),)
    has-term = has-term or die.worth != none
  }
}

// Draws the outline of a cup over secret `dice`.
#let covered(dice) = box(inset: (x: 2.6 * u), {
  let rim = 0.9 * u
  let wall = (
    (-rim, -rim),
    (100% + rim, -rim),
    (100% + 2.6 * u, die-side + rim),
    (-2.6 * u, die-side + rim),
  )
  place(top + left, polygon(stroke: pen(black, 0.8pt), ..wall))
  dice
})

// Draws one throw: its cup, its dice, and the marks under them.
#let throw(throw, width) = {
  let is-spread = throw.is_summed and throw.dice.any(die => die.worth != none)
  let gap = if is-spread { item-gap } else { die-gap }
  let room = if throw.number == none { width } else { width - die-side }
  let dice = wrapped(dice-cells(throw), room, gap: gap, row-gap: u)
  if throw.is_secret { dice = covered(dice) }

  if throw.under != () {
    dice = grid(align: center, dice, under-dice(marks(throw.under, under-size)))
  }
  if throw.number == none { return dice }
  grid(columns: 2, column-gutter: 2 * u, cup(throw.number), dice)
}

// Draws the way to a result. The sum of the worths goes on in their line, under the dice.
#let working(working, width) = {
  let result = if working.entry != none {
    entry(working.entry)
  } else if working.result != none {
    level(sans(result-size, working.result, weight: "bold"))
  }
  if working.marks == () {
    let sum = abreast(gap: 2.5 * u, sans(working-size, "="), result)
    let overhang = if working.entry == none { -u } else { 0pt }
    return pad(top: die-side - u / 2, bottom: overhang, sum)
  }
  let parts = (level-working(working.marks, width), result)
  wrapped(parts.filter(part => part != none), width, gap: 1.8 * u, row-gap: u)
}

// Draws the figure.
#let dice-figure(figure, width) = turn-lines(figure.turns, (throw: throw, working: working), width)

// The figure `dice`: the throws, the dice that count, and each one's worth under it.
#import "../icons.typ": icon, marks, pen, trace
#import "../theme.typ": layer, red, sans
#import "parts.typ": centred-column, die-side, figure-die, flowed, in-row, u, working-size
#import "signs.typ": entry, level, level-working, result-size, signed
#import "turns.typ": item-gap, turn-lines

// The gap between the dice of a throw, and the height of the line under them.
#let die-gap = 0.8 * u
#let under-height = 6 * u

// The type sizes of a worth, and of the marks under a throw.
#let worth-size = 12pt
#let under-size = 11pt

// The outline of a cup with its rim, on a row of dice.
#let cup-path = "M 1.1 0.9 L 4.9 0.9 L 6 7.1 L 0 7.1 Z M 0.25 5.9 L 5.75 5.9"

// Sets `body` in the line under the dice.
#let under-dice(body) = block(height: under-height, inset: (top: u), align(horizon, body))

// Draws a cup that stands upside down, with the `number` of the throw on it.
#let cup(number) = {
  let outline = curve(stroke: pen(black, 0.8pt), ..trace(cup-path, u))
  let label = sans(9pt, str(number), weight: "bold")
  block(width: 6 * u, height: die-side, {
    align(top + left, layer(0pt, 0pt, outline))
    block(width: 100%, height: die-side - 1.2 * u, align(center + horizon, label))
  })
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

  block({
    if is-added { layer(-item-gap, die-side, block(width: item-gap, align(center, sign))) }
    centred-column(replayed-die(die), worth)
  })
}

// Returns a cell for each die of a throw, and one for the arrow before those that are turned over.
#let dice-cells(throw) = {
  let has-term = throw.continues_sum
  let first-turned = throw.dice.position(die => die.is_turned)
  for (nth, die) in throw.dice.enumerate() {
    if nth == first-turned { (level(pad(x: u, icon("turn", size: 4.6 * u, paint: red))),) }
    (die-with-worth(die, throw.is_summed and has-term),)
    has-term = has-term or die.worth != none
  }
}

// Draws the outline of a cup over secret `dice`.
#let covered(dice) = {
  let size = measure(dice)
  let rim = 0.6 * u
  let flare = 2.6 * u
  let wall = (
    (flare - rim, -rim),
    (size.width + flare + rim, -rim),
    (size.width + 2 * flare, size.height + rim),
    (0pt, size.height + rim),
  )
  block({
    align(top + left, layer(0pt, 0pt, polygon(stroke: pen(black, 0.8pt), ..wall)))
    pad(x: flare, dice)
  })
}

// Draws one throw: its cup, its dice, and the marks under them.
#let throw(throw, width) = {
  let is-spread = throw.is_summed and throw.dice.any(die => die.worth != none)
  let gap = if is-spread { item-gap } else { die-gap }
  let room = if throw.number == none { width } else { width - die-side }
  let dice = flowed(dice-cells(throw), room, gap: gap, row-gap: u)
  if throw.is_secret { dice = covered(dice) }

  if throw.under != () {
    dice = centred-column(dice, under-dice(marks(throw.under, under-size)))
  }
  if throw.number == none { return dice }
  in-row((cup(throw.number), dice), 2 * u, top)
}

// Draws the sum of the worths in their line. Above it stands the cell in which it is written.
#let sum-of-worths(working) = {
  let result = sans(result-size, working.result, weight: "bold")
  let sum = under-dice(sans(working-size, "=") + h(2.5 * u) + result)
  let cell = if working.entry == none { block(height: die-side) } else { entry(working.entry) }
  block(breakable: false, stack(cell, sum))
}

// Draws the way to a result.
#let working(working, width) = {
  if working.marks == () { return sum-of-worths(working) }
  let result = if working.entry != none {
    entry(working.entry)
  } else if working.result != none {
    level(sans(result-size, working.result, weight: "bold"))
  }
  let parts = (level-working(working.marks, width), result)
  flowed(parts.filter(part => part != none), width, gap: 1.8 * u, row-gap: u)
}

// Draws the figure.
#let dice-figure(figure, width) = turn-lines(figure.turns, (throw: throw, working: working), width)

// The signs of an example: what a player does, and what comes of it.
// It stays for templates that were exported from release 1. The booklet now draws with `figures/`.

// This passes names on to templates that were exported from release 1, which expect them here.
#import "measures.typ": *

// These are the names that this file itself uses.
#import "../icons.typ": die-face, icon, marks, pen
#import "../theme.typ": blue, grey, handwriting, ink, layer, pale, red, sans, serif, strokes, tint
#import "measures.typ": at, sign, u

// The colour of a grey die.
#let shade = luma(if ink { 88% } else { 82% })

// Draws a die. One that was picked is filled, and one from the throw before is pale.
#let thrown(die, side, secret: false) = {
  let paint = if die.picked { white } else if die.held { pale } else { black }
  let face = die.face.at(0, default: (die: 0))
  let edge = stroke(
    paint: if die.held { pale } else { black },
    thickness: 0.3pt + side / 45,
    dash: if secret { (1.6pt, 1.1pt) },
  )
  box(
    width: side,
    height: side,
    radius: 0.19 * side,
    fill: if die.picked { red } else if die.grey { shade },
    stroke: if not die.picked { edge },
    if "die" in face { die-face(face.die, side, paint) } else {
      align(center + horizon, marks(die.face, 9pt, paint: paint, die-size: 0.8 * side, icon-size: 0.8 * side))
    },
  )
}

// Draws a bubble with what a player decides or says.
#let bubble(runs, side) = box(
  height: 0.76 * side,
  inset: (x: 1 * u),
  radius: (rest: 0.38 * side, bottom-left: 0pt),
  stroke: 0.6pt + red,
  align(horizon, marks(
    if runs == () { ((strong: "…"),) } else { runs },
    9pt,
    weight: "bold",
    paint: red,
    icon-size: 2.8 * u,
  )),
)

// A throw of more dice than the first of these may break across lines, in groups of the second.
#let most-unbroken-dice = 6
#let dice-per-group = 3

// Draws a throw's dice, and their sum if the rules add them.
#let throw(act, side) = {
  let gap = 0.6 * u
  let group-size = if act.dice.len() > most-unbroken-dice { dice-per-group } else { most-unbroken-dice }
  let dice = act.dice.map(die => thrown(die, side, secret: act.secret))
  let groups = if dice == () { ((),) } else { dice.chunks(group-size) }
  if act.sum != none {
    let sum = sans(9pt, "= ") + sans(10.5pt, str(act.sum), weight: "bold")
    groups.last().push(box(height: side, align(horizon, sum)))
  }

  let line-of(group) = box(height: side, baseline: bottom, align(horizon, stack(dir: ltr, spacing: gap, ..group)))
  groups.map(line-of).join(h(gap, weak: true))
}

// Draws a throw, a choice, or the outcome of an attempt.
#let act(act, side) = if act.kind == "throw" { throw(act, side) } else {
  box(height: side, baseline: bottom, align(horizon, if act.kind == "choice" { bubble(act.marks, side) } else {
    icon(if act.success { "tick" } else { "cross" }, size: 0.7 * side, paint: if act.success { black } else { red })
  }))
}

// Draws acts one after another. A choice stays with the throw that it follows.
#let acts(all, side) = {
  set par(leading: 0.8 * u)
  for (nth, each) in all.enumerate() {
    let apart = if each.kind == "throw" and (each.dice.len() > 1 or nth > 0 and all.at(nth - 1).kind != "throw") {
      2
    } else { 0.7 }
    if nth > 0 { h(apart * u, weak: true) }
    act(each, side)
  }
}

// Draws a field of a slip. Its `state` is "open", "struck", "new" (just struck) or "back" (just restored).
#let field(runs, side, state) = box(width: side, height: side, baseline: bottom, {
  let fresh = state in ("new", "back")
  let look = (stroke: if fresh { 0.9pt + red } else { strokes.thin }, fill: if state == "new" { tint(red) })
  let face = marks(
    runs,
    8pt,
    weight: if fresh { "bold" } else { "semibold" },
    paint: if state == "struck" { pale } else { black },
    die-size: 0.6 * side,
    icon-size: 0.6 * side,
  )
  align(top + left, {
    layer(0pt, 0pt, circle(radius: side / 2, ..look))
    if state in ("struck", "new") {
      layer(0pt, 0pt, line(start: (0.06 * side, 0.94 * side), end: (0.94 * side, 0.06 * side), stroke: if fresh {
        0.7pt + red
      } else { 0.5pt }))
    }
    at(-side, 0pt, 3 * side, side, center + horizon, face)
  })
})

// Draws a side's slip after a step.
#let strip(fields, struck, effects, side) = {
  set par(leading: 0.4 * u)
  fields
    .enumerate()
    .map(((nth, runs)) => {
      let now(kind) = effects.any(effect => effect.kind == kind and effect.value == nth)
      let state = if nth in struck { if now("strike") { "new" } else { "struck" } } else if now("restore") {
        "back"
      } else { "open" }
      field(runs, side, state)
    })
    .join(h(0.35 * u, weak: true))
}

// Draws one thing that comes of a step, such as a score, a payment or a struck field.
#let effect(effect, fields, size) = if effect.kind == "score" { handwriting(size, effect.value) } else if (
  effect.kind == "note"
) {
  serif(size, effect.value, style: "italic", fill: grey)
} else if effect.kind == "pay" {
  handwriting(size, if effect.value > 0 { "+" } + str(effect.value))
} else if effect.kind == "strokes" {
  let bar = box(width: 1.1 * u, align(center, line(angle: 90deg, length: 3.2 * u, stroke: pen(blue, 1pt))))
  box(bar * effect.value)
} else if effect.kind == "out" { sign("cross", side: 3 * u, paint: red) } else {
  field(fields.at(effect.value), 4.5 * u, if effect.kind == "strike" { "new" } else { "back" })
}

// Draws all that a step changes in one column.
#let effects(all, fields, size) = {
  set par(leading: 0.8 * u)
  // Many fields at once are counted; the slip shows which they are.
  if all.len() > 4 and all.all(each => each.kind == all.first().kind) and all.first().kind in ("strike", "restore") {
    let state = if all.first().kind == "strike" { "new" } else { "back" }
    return box(stack(
      dir: ltr,
      spacing: 0.6 * u,
      box(height: 4 * u, align(horizon, handwriting(size, str(all.len()) + "×"))),
      field((), 4 * u, state),
    ))
  }
  all.map(each => effect(each, fields, size)).join(h(if fields == () { 1.2 * u } else { 0.4 * u }, weak: true))
}

// The signs for what is said, written, crossed off and paid between the throws.
// They measure their parts, and so need the context of the figure that draws them.
#import "../icons.typ": icon, marks, pen
#import "../theme.typ": blue, red, sans, strokes
#import "overlay.typ": overlay
#import "parts.typ": (
  abreast, arrow, bubble, centred-column, die-side, field-side, figure-counter, figure-die,
  figure-match, flowed, in-row, lost, player, skipped, strip-die-side, u, verdict, working,
  working-size, written,
)

// The side of a pictogram that stands by itself, and of a die that names a row of the sheet.
#let sign-side = 6 * u
#let key-side = 3.8 * u

// The type size of what a working comes to.
#let result-size = 16pt

// Centres `body` on a row of dice.
#let level(body) = block(height: die-side, breakable: false, align(horizon, body))

// Sets a whole number with a true minus sign.
#let signed(number) = str(number).replace("-", "−")

// Returns the sign that stands between two numbers.
#let comparing(first, second) = {
  if first < second { "<" } else if first > second { ">" } else { "=" }
}

// Sets arithmetic on a row of dice, and in several lines where it is wider than `width`.
#let level-working(runs, width) = {
  let is-sign = runs.all(run => "icon" in run or "picture" in run or run.values() == (" ",))
  let body = if is-sign {
    marks(runs, working-size, die-size: die-side, icon-size: sign-side)
  } else {
    working(runs)
  }
  if measure(body).width <= width { return level(body) }
  block(width: width, inset: (y: 2.5 * u), par(leading: 3.5 * u, body))
}

// Draws `count` strokes of a tally.
#let tally(count) = abreast(gap: 0.4 * u, ..range(count).map(_ => curve(
  stroke: pen(blue, 1.3pt),
  curve.move((0.8 * u, 0pt)),
  curve.line((0pt, 5 * u)),
)))

// Draws what is written on the sheet, and then the total so far. The marks of its row stand under
// a cell, where no die among them can be taken for a throw. A lone pictogram stands inside.
#let entry(entry) = {
  let key = if entry.key != () { marks(entry.key, 9pt, die-size: key-side, icon-size: 3.2 * u) }
  let is-pictogram = entry.key.len() == 1 and "icon" in entry.key.first()
  let body = if entry.strokes == none { entry.text } else { tally(entry.strokes) }
  let value = written(body, key: if is-pictogram { key })
  if key != none and not is-pictogram {
    value = centred-column(gap: 0.6 * u, value, block(height: key-side, align(horizon, key)))
  }

  if entry.total == none { return value }
  let total = written(entry.total, key: icon("sum", size: 3.2 * u), is-total: true)
  in-row((value, total), 2 * u, top)
}

// Draws what is taken, in red, or given away, with an arrow to or from the other party.
#let payment(payment) = {
  let is-gain = payment.amount > 0
  let state = if is-gain { "new" } else { "plain" }
  let amount = if is-gain { "+" } + signed(payment.amount)
  let token = if payment.token == "match" {
    figure-match(state: state, length: die-side)
  } else if payment.token == "die" {
    figure-die(0, state: state, side: strip-die-side)
  } else {
    figure-counter(state: state)
  }

  let other = if payment.other.kind == "pot" {
    icon("pot", size: 5 * u)
  } else if payment.other.kind == "player" {
    player((payment.other.name,))
  }
  let way = if other != none {
    scale(x: if is-gain { -100% } else { 100% }, arrow(length: 4.5 * u))
  }
  let paint = if is-gain { red } else { black }
  level(abreast(sans(working-size, amount, weight: "bold", fill: paint), token, way, other))
}

// Draws a field that is crossed off, or that is open again and therefore red.
#let field(key, is-struck) = box(width: field-side, height: die-side, {
  let outline = if is-struck { strokes.field } else { strokes.total }
  place(center + horizon, circle(radius: field-side / 2, stroke: outline))
  place(center + horizon, marks(key, 11pt, weight: "semibold"))
  if is-struck {
    place(top + left, line(start: (0%, 95%), end: (100%, 5%), stroke: pen(blue, 1.1pt)))
  }
})

// Draws marks, and after them a bubble. The answer to a working is red.
#let remark(sign, width) = {
  let shown = if sign.marks != () { level-working(sign.marks, width) }
  if sign.said == () { return shown }

  let paint = if shown == none { black } else { red }
  let said = marks(sign.said, working-size, weight: "bold", paint: paint, die-size: strip-die-side)
  let spoken = if sign.is_secret {
    level(box(inset: 2 * u, radius: u, stroke: strokes.cut, said))
  } else {
    pad(top: 0.3 * u, bottom: 0.6 * u, bubble(said, paint: paint))
  }
  flowed((shown, spoken).filter(part => part != none), width, gap: 2 * u, row-gap: u)
}

// Draws the crossed pawn of a player who is out, in a square of `side`.
#let out-sign(side) = box(width: side, height: side, {
  place(center + horizon, icon("pawn", size: side, hollow: true))
  place(center + horizon, overlay(lost(side)))
})

// Draws any sign, no wider than `width`.
#let draw-sign(sign, width) = if sign.kind == "marks" {
  remark(sign, width)
} else if sign.kind == "entry" {
  entry(sign)
} else if sign.kind == "payment" {
  payment(sign)
} else if sign.kind == "fields" {
  flowed(sign.keys.map(key => field(key, sign.is_struck)), width, gap: u, row-gap: u)
} else if sign.kind == "stop" {
  level(icon("stop", size: die-side))
} else if sign.kind == "attempt" {
  level(if sign.success { icon("tick", size: sign-side) } else { lost(sign-side) })
} else if sign.kind == "out" {
  level(out-sign(sign-side))
} else if sign.kind == "verdict" {
  level(verdict(sign.result))
} else {
  level(skipped)
}

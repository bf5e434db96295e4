// Dice and pictograms, drawn as shapes so that they need no font.
#import "theme.typ": *

// Turns path data into the parts of a `curve`, with `unit` as the length of 1.
// It reads absolute M, L, C and Z, and "O x y r" for a circle, all set off by spaces.
#let trace(path, unit) = {
  let words = path.split(" ")
  let point(at) = (float(words.at(at)) * unit, float(words.at(at + 1)) * unit)
  for (at, word) in words.enumerate() {
    if word == "M" {
      (curve.move(point(at + 1)),)
    } else if word == "L" {
      (curve.line(point(at + 1)),)
    } else if word == "C" {
      (curve.cubic(point(at + 1), point(at + 3), point(at + 5)),)
    } else if word == "Z" {
      (curve.close(mode: "straight"),)
    } else if word == "O" {
      let (x, y) = point(at + 1)
      let r = float(words.at(at + 3)) * unit
      let k = 0.5523 * r
      (
        curve.move((x + r, y)),
        curve.cubic((x + r, y + k), (x + k, y + r), (x, y + r)),
        curve.cubic((x - k, y + r), (x - r, y + k), (x - r, y)),
        curve.cubic((x - r, y - k), (x - k, y - r), (x, y - r)),
        curve.cubic((x + k, y - r), (x + r, y - k), (x + r, y)),
        curve.close(mode: "straight"),
      )
    }
  }
}

#let pen(paint, thickness) = stroke(paint: paint, thickness: thickness, cap: "round", join: "round")

// A square to draw in from its top left corner, whatever the alignment and spacing around it.
#let canvas(size, baseline, body) = box(width: size, height: size, baseline: (at: bottom, shift: baseline), {
  set block(spacing: 0pt)
  align(top + left, body)
})

// Each pictogram lies on a square of 24 units, and has lines, solid shapes or both.
#let pictograms = json("icons.json")

// A pictogram. `hollow` draws its solid shapes as outlines.
#let icon(name, size: 4mm, paint: black, hollow: false, baseline: 0pt) = {
  let drawing = pictograms.at(name)
  let unit = size / 24
  // Large pictograms keep the weight of the page's other lines.
  let line = pen(paint, calc.min(2 * unit, 0.8pt + 0.8 * unit))
  canvas(size, baseline, {
    if "solid" in drawing {
      let look = if hollow { (stroke: line) } else { (fill: paint) }
      layer(0pt, 0pt, curve(..look, ..trace(drawing.solid, unit)))
    }
    if "line" in drawing {
      curve(stroke: line, ..trace(drawing.line, unit))
    }
  })
}

// Where the pips of each face lie on a grid of three by three, read row by row.
#let pips = ((), (4,), (2, 6), (2, 4, 6), (0, 2, 6, 8), (0, 2, 4, 6, 8), (0, 2, 3, 5, 6, 8))

// The pips of a face, in a square of side `size`. Faces above six show their number.
#let die-face(face, size, paint) = if face in range(pips.len()) {
  let spot(at) = 0.5 + 0.235 * (at - 1)
  let circles = pips.at(face).map(pip => {
    "O " + str(spot(calc.rem(pip, 3))) + " " + str(spot(calc.quo(pip, 3))) + " 0.0925"
  })
  if face > 0 { align(top + left, curve(fill: paint, ..trace(circles.join(" "), size))) }
} else {
  align(center + horizon, text(size: 1.9 * size / 1mm * 1pt, weight: "bold", fill: paint, str(face)))
}

// The body of a die around `inside`.
#let die-body(size, fill, baseline: 0pt, inside) = box(
  width: size,
  height: size,
  radius: 0.19 * size,
  baseline: (at: bottom, shift: baseline),
  fill: fill,
  stroke: if fill == none { calc.min(0.3pt + size / 45, 1.2pt) + black },
  inside,
)

// A die; face 0 is blank. Give `fill` to a die that counts.
#let die(face, size: 5mm, fill: none, baseline: 0pt) = die-body(
  size,
  fill,
  baseline: baseline,
  die-face(face, size, if fill == none { black } else { white }),
)

// Of three dots, one filled is pure luck and three pure skill.
#let luck(filled, size: 2.6mm) = box(stack(
  dir: ltr,
  spacing: 0.25 * size,
  ..range(3).map(dot => circle(radius: size / 2, stroke: 0.6pt, fill: if dot < filled { black })),
))

// How a part of a figure is drawn, by the `paint` that its definition names.
#let paints(weight) = (
  line: (stroke: pen(black, weight), fill: none),
  thin: (stroke: pen(black, calc.max(0.35pt, weight / 2.5)), fill: none),
  dotted: (stroke: (paint: black, thickness: 0.9pt, cap: "round", dash: (0pt, 3.2pt)), fill: none),
  white: (stroke: pen(black, weight), fill: white),
  black: if ink { (stroke: pen(black, weight), fill: white) } else { (stroke: pen(black, weight), fill: black) },
  red: (stroke: pen(red, weight), fill: if ink { white } else { red }),
  tint: (stroke: pen(red, weight), fill: tint(red)),
)

// A game's own picture: paths on a square of 100 units.
#let picture(parts, size, baseline: 0pt) = canvas(size, baseline, {
  let looks = paints(0.4pt + size / 90)
  for part in parts {
    layer(0pt, 0pt, curve(..looks.at(part.paint), ..trace(part.path, size / 100)))
  }
})

// Signs that need no translation: a run of text, dice, pictograms and pictures, centred on the
// capitals of type of `size`.
#let marks(runs, size, weight: "regular", paint: black, die-size: auto, icon-size: auto) = {
  let size = sized(size)
  let die-size = if die-size == auto { calc.max(3.6mm, 1.2 * size) } else { die-size }
  let icon-size = if icon-size == auto { calc.max(3mm, 0.72 * size) } else { icon-size }
  // A drawing takes no more height than the text beside it, so that lines keep their pitch.
  let level(side, body) = {
    let height = cap-height * size
    box(width: side, height: height, baseline: bottom, align(top + left, layer(0pt, (height - side) / 2, body)))
  }
  runs
    .map(run => if "text" in run {
      text(size: size, weight: weight, fill: paint, run.text)
    } else if "strong" in run {
      text(size: size, weight: "bold", fill: paint, run.strong)
    } else if "sign" in run {
      text(size: sized(calc.max(0.7 * size, calc.min(size, 11pt))), weight: "regular", fill: paint, run.sign)
    } else if "die" in run {
      level(die-size, die(run.die, size: die-size))
    } else if "icon" in run {
      level(icon-size, icon(run.icon, size: icon-size, paint: paint))
    } else {
      level(die-size, picture(run.picture, die-size))
    })
    .join(h(0.1 * size))
}

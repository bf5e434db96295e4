// Dice and pictograms, which are drawn as shapes so that they need no font.

// This passes names on to templates that were exported from release 1, which expect them here.
#import "theme.typ": *

// These are the names that this file itself uses.
#import "capitals.typ": level-with-capitals
#import "circle.typ": circle-parts
#import "face-numbers.typ": face-number-share, legible-side
#import "lengths.typ": die-rounding, pip-pitch, pip-radius
#import "theme.typ": ink, layer, red, sized, tint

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
      circle-parts(..point(at + 1), float(words.at(at + 3)) * unit)
    }
  }
}

// Returns a stroke with round ends and corners.
#let pen(paint, thickness) = stroke(paint: paint, thickness: thickness, cap: "round", join: "round")

// Makes a square to draw in from its top left corner, whatever the alignment and spacing around it.
#let canvas(size, baseline, body) = box(
  width: size,
  height: size,
  baseline: (at: bottom, shift: baseline),
  {
    set block(spacing: 0pt)
    align(top + left, body)
  },
)

// The pictograms by name. Each has lines, solid shapes or both.
#let pictograms = json("icons.json")

// The side of the square on which a pictogram's paths lie, and that for a game's own picture.
#let pictogram-units = 24
#let picture-units = 100

// Draws the pictogram `name`. With `hollow`, its solid shapes are outlines.
#let icon(name, size: 4mm, paint: black, hollow: false, baseline: 0pt) = {
  let drawing = pictograms.at(name)
  let unit = size / pictogram-units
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

// Returns the path data of one pip, on a die whose side is 1.
#let pip-path(pip) = {
  let x = 0.5 + pip-pitch * (calc.rem(pip, 3) - 1)
  let y = 0.5 + pip-pitch * (calc.quo(pip, 3) - 1)
  "O " + str(x) + " " + str(y) + " " + str(pip-radius)
}

// Draws the pips of a face in a square of side `size`. Faces above six show their number.
#let die-face(face, size, paint) = {
  if face not in range(pips.len()) {
    let number = text(size: face-number-share * size, weight: "bold", fill: paint, str(face))
    align(center + horizon, number)
  } else if face > 0 {
    let path = pips.at(face).map(pip-path).join(" ")
    align(top + left, curve(fill: paint, ..trace(path, size)))
  }
}

// Draws the body of a die around `inside`. Without a `fill` it has an outline.
#let die-body(size, fill, baseline: 0pt, inside) = box(
  width: size,
  height: size,
  radius: die-rounding * size,
  baseline: (at: bottom, shift: baseline),
  fill: fill,
  stroke: if fill == none { calc.min(0.3pt + size / 45, 1.2pt) + black },
  inside,
)

// Draws a die, which is blank for face 0. Give `fill` to a die that counts.
#let die(face, size: 5mm, fill: none, baseline: 0pt) = die-body(
  size,
  fill,
  baseline: baseline,
  die-face(face, size, if fill == none { black } else { white }),
)

// Draws three dots, of which one filled means pure luck and three mean pure skill.
#let luck(filled, size: 2.6mm) = {
  let dot(at) = circle(radius: size / 2, stroke: 0.6pt, fill: if at < filled { black })
  box(stack(dir: ltr, spacing: 0.25 * size, ..range(3).map(dot)))
}

// Returns the stroke and fill for each `paint` that a definition can give to a part of a figure.
// `weight` is the thickness of an ordinary line.
#let paints(weight) = (
  line: (stroke: pen(black, weight), fill: none),
  thin: (stroke: pen(black, calc.max(0.35pt, weight / 2.5)), fill: none),
  dotted: (stroke: (paint: black, thickness: 0.9pt, cap: "round", dash: (0pt, 3.2pt)), fill: none),
  white: (stroke: pen(black, weight), fill: white),
  black: (stroke: pen(black, weight), fill: if ink { white } else { black }),
  red: (stroke: pen(red, weight), fill: if ink { white } else { red }),
  tint: (stroke: pen(red, weight), fill: tint(red)),
)

// Draws a game's own picture, whose `parts` are paths, in a square of side `size`.
#let picture(parts, size, baseline: 0pt) = canvas(size, baseline, {
  let looks = paints(0.4pt + size / 90)
  for part in parts {
    layer(0pt, 0pt, curve(..looks.at(part.paint), ..trace(part.path, size / picture-units)))
  }
})

// Among marks, dice and pictograms are at least this large, unless the caller gives their size.
#let least-die-side = 3.6mm
#let least-icon-side = 3mm

// Sets signs that need no translation: `runs` of text, dice, pictograms and pictures, centred on
// the capitals of type of `size`.
#let marks(runs, size, weight: "regular", paint: black, die-size: auto, icon-size: auto) = {
  let size = sized(size)
  if die-size == auto { die-size = calc.max(least-die-side, 1.2 * size) }
  if icon-size == auto { icon-size = calc.max(least-icon-side, 0.72 * size) }

  let drawn = runs.map(run => if "text" in run {
    text(size: size, weight: weight, fill: paint, run.text)
  } else if "strong" in run {
    text(size: size, weight: "bold", fill: paint, run.strong)
  } else if "sign" in run {
    let sign-size = sized(calc.max(0.7 * size, calc.min(size, 11pt)))
    text(size: sign-size, weight: "regular", fill: paint, run.sign)
  } else if "die" in run {
    let side = legible-side(run.die, die-size)
    // Where the type is white the ground is dark, and would swallow a die that is only an outline.
    let body = if paint == white { white }
    level-with-capitals(size, side, die-body(side, body, die-face(run.die, side, black)))
  } else if "icon" in run {
    level-with-capitals(size, icon-size, icon(run.icon, size: icon-size, paint: paint))
  } else {
    level-with-capitals(size, die-size, picture(run.picture, die-size))
  })
  drawn.join(h(0.1 * size))
}

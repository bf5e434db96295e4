// Cards and die faces to cut out. Neighbours share a line, so that one cut parts them.
#import "figure.typ": *

// Fits a die of 16 mm, whose edges are round.
#let face-side = 13mm

// A row of `count` pieces, with lines to cut along.
#let cut-row(pieces, width, height) = {
  for (at, piece) in pieces.enumerate() { put(at * width, 0pt, width, height, center + horizon, piece) }
  for y in (0pt, height) { rule(0pt, y, pieces.len() * width, strokes.cut) }
  for at in range(pieces.len() + 1) { place(dx: at * width, line(angle: 90deg, length: height, stroke: strokes.cut)) }
}

#let card(face, width, height) = block(
  width: width - 6mm,
  height: height - 6mm,
  radius: 3mm,
  stroke: strokes.total,
  place(center + horizon, field-face(face, width - 12mm, height - 14mm, share: 0.7)),
)

#let sticker(runs) = if runs.len() == 1 and "die" in runs.first() {
  block(width: face-side, height: face-side, die-face(runs.first().die, face-side, black))
} else { field-face((key: runs, aid: (), label: ()), face-side - 1.5mm, face-side - 1.5mm) }

#let body(sheet, width) = {
  let across = calc.max(1, int(width / if large { 90mm } else { 60mm }))
  let size = (width / across, if large { 88mm } else { 71mm })
  let cards = sheet.body.cards.chunks(across).map(row => (
    height: size.last(),
    rows: 0,
    draw: _ => cut-row(row.map(face => card(face, ..size)), ..size),
  ))
  let most = calc.max(1, int((width - 6mm) / face-side))
  let strips = sheet.body.dice.map(faces => faces.chunks(most)).sum(default: ())
  let strip = calc.max(1, ..strips.map(array.len)) * face-side + 6mm
  let beside = int(width / strip)
  let dice = strips.chunks(beside).map(row => (
    height: face-side + 4mm,
    rows: 0,
    draw: _ => for (at, faces) in row.enumerate() {
      place(dx: at * width / beside, dy: 4mm, cut-row(faces.map(sticker), face-side, face-side))
    },
  ))
  (bands: (_, _) => cards + dice, gap: 0pt, repeats: false, legend: ((legend-icon("scissors"), "cut"),))
}

// Cards and die faces to cut out. Neighbours share a line, so that one cut parts them.
#import "../icons.typ": die-face
#import "../theme.typ": large, put, rule, strokes
#import "figure.typ": field-face
#import "parts.typ": legend-icon

// The least width of a card, and its usual and its least height.
#let card-width = if large { 90mm } else { 60mm }
#let least-card-height = 71mm
#let card-height = if large { 88mm } else { least-card-height }

// The distance between a card's edge and its red frame.
#let frame-inset = 3mm

// The side of a face to stick on a die. It fits a die of 16 mm, whose edges are round.
#let face-side = 13mm

// The gap between two strips of faces, and the space over a row of strips.
#let strip-gap = 6mm
#let over-strips = 4mm

// Draws a row of `pieces`, each `width` by `height`, with lines to cut along.
#let cut-row(pieces, width, height) = {
  for (at, piece) in pieces.enumerate() {
    put(at * width, 0pt, width, height, center + horizon, piece)
  }
  for y in (0pt, height) {
    rule(0pt, y, pieces.len() * width, strokes.cut)
  }
  for at in range(pieces.len() + 1) {
    place(dx: at * width, line(angle: 90deg, length: height, stroke: strokes.cut))
  }
}

// Draws the frame and the face of a card that is `width` by `height`.
#let card(face, width, height) = block(
  width: width - 2 * frame-inset,
  height: height - 2 * frame-inset,
  radius: 3mm,
  stroke: strokes.total,
  place(center + horizon, field-face(face, width - 12mm, height - 14mm, share: 0.7)),
)

// Draws one face to stick on a die.
#let sticker(runs) = if runs.len() == 1 and "die" in runs.first() {
  block(width: face-side, height: face-side, die-face(runs.first().die, face-side, black))
} else {
  let room = face-side - 1.5mm
  field-face((key: runs, aid: (), label: ()), room, room)
}

// Returns a band for each row of cards. Cards are lower than usual if a page then holds two rows.
#let card-bands(cards, room) = {
  let across = calc.max(1, int(room.width / card-width))
  let half = room.later / 2
  let height = if half < least-card-height { card-height } else { calc.min(half, card-height) }
  let size = (room.width / across, height)
  cards.chunks(across).map(row => (
    height: height,
    rows: 0,
    draw: _ => cut-row(row.map(face => card(face, ..size)), ..size),
  ))
}

// Returns the bands for the faces of `dice`. Each die has a strip, or several if one is too long.
#let sticker-bands(dice, width) = {
  let most = calc.max(1, int((width - strip-gap) / face-side))
  let strips = dice.map(faces => faces.chunks(most)).sum(default: ())
  let strip-pitch = calc.max(1, ..strips.map(array.len)) * face-side + strip-gap
  let beside = int(width / strip-pitch)

  strips.chunks(beside).map(row => (
    height: face-side + over-strips,
    rows: 0,
    draw: _ => for (at, faces) in row.enumerate() {
      let strip = cut-row(faces.map(sticker), face-side, face-side)
      place(dx: at * width / beside, dy: over-strips, strip)
    },
  ))
}

// Returns the body of a sheet of cards and die faces, as `pages.typ` describes it.
#let body(sheet, width) = {
  let (cards, dice) = sheet.body
  let bands(room, _) = card-bands(cards, room) + sticker-bands(dice, width)
  (bands: bands, gap: 0pt, repeats: false, legend: ((legend-icon("scissors"), "cut"),))
}

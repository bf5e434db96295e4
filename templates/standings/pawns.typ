// The picture on a certificate: a large pawn for its owner, and a small one for each other player.
#import "../icons.typ": icon, pen, pictograms, trace
#import "../theme.typ": ink, layer, red, sans, sized, strokes, title-weight

// The outline of a pawn lies within these bounds of its square, whose side is 24 units.
#let outline = (left: 5, width: 14, top: 1.5, height: 21.5)

// The width of the large pawn, the side of its crown, and the gap beside it, at full size.
#let large-width = 28mm
#let crown-side = 19mm
#let beside-large = 8mm

// The height of the whole picture, and the most that the crowd and one of its pawns have.
#let picture-height = 66mm
#let crowd-height = 30mm
#let most-pawn-height = 13mm

// The room that a pawn takes in the crowd, as shares of its width and of its height.
#let spacing = (across: 1.2, down: 1.1)

// In a larger crowd than this, one pawn stands for ten or for a hundred.
#let most-pawns = 250

// The type size of the rank at full size, and the gap under it.
#let rank-size = 72pt
#let under-rank = 9mm

// Returns the width of a pawn that is `height` high.
#let pawn-width(height) = height * outline.width / outline.height

// Draws a pawn that is `height` high, with the top left corner of its bounds at (x, y).
#let pawn(x, y, height, ..look) = {
  let unit = height / outline.height
  let shape = curve(..look, ..trace(pictograms.pawn.solid, unit))
  layer(x - outline.left * unit, y - outline.top * unit, shape)
}

// Returns the `rows` and the `height` of pawns with which `count` of them stand largest in a box.
#let arrangement(count, width, height, most-height) = {
  let in-rows(rows) = {
    let by-width = width / calc.ceil(count / rows) / spacing.across * outline.height / outline.width
    (rows: rows, height: calc.min(most-height, by-width, height / rows / spacing.down))
  }
  range(1, 10).map(in-rows).sorted(key: it => (-it.height, it.rows)).first()
}

// Draws `count` pawns in rows that stand on the foot of a box of `width`.
#let crowd(count, width, scale) = {
  if count == 0 { return }
  let (rows, height) = arrangement(count, width, crowd-height * scale, most-pawn-height * scale)
  let across = calc.ceil(count / rows)
  let even-step = (width - pawn-width(height)) / calc.max(across - 1, 1)
  let step = calc.min(even-step, 2 * pawn-width(height))
  let line = pen(black, calc.max(height / 45, strokes.thin.thickness))
  let whole-height = height * (1 + (rows - 1) * spacing.down)

  block(width: width, height: whole-height, for at in range(count) {
    let y = whole-height - height - calc.quo(at, across) * height * spacing.down
    pawn(calc.rem(at, across) * step, y, height, stroke: line)
  })
}

// Returns how many people one small pawn stands for, where there are so many `others`.
#let people-a-pawn(others) = (1, 10, 100, 1000).find(unit => others <= unit * most-pawns)

// Raises the letters of an ordinal, such as the "er" of "1er rang".
#let with-raised-ending(words) = {
  let found = words.match(regex("^(\\d+)([a-z]+)(.*)$"))
  if found == none { return words }
  let (number, ending, rest) = found.captures
  number + super(ending) + rest
}

// Draws the picture for a certificate among so many `people`, in `width` and `scale` times its full
// height. Call it in a `context`.
#let pawns(certificate, people, width, scale) = {
  let height = picture-height * scale
  let large-height = large-width * scale * outline.height / outline.width
  let indent = (large-width + beside-large) * scale
  let unit = people-a-pawn(people - 1)
  let others = crowd(calc.ceil((people - 1) / unit), width - indent, scale)
  let over-crowd = height - measure(others).height

  let heading = with-raised-ending(certificate.rank_words)
  let words(size) = text(size: size, weight: title-weight, fill: red, heading)
  let fitting = (width - indent) / measure(words(rank-size)).width
  let rank = words(rank-size * calc.min(scale, 0.98 * fitting))
  let key = if unit > 1 {
    box(icon("pawn", size: sized(9pt), hollow: true) + sans(9pt, " = " + str(unit)))
  }

  let look = if ink { (stroke: pen(black, 1.2pt)) } else { (fill: red) }
  let picture = block(width: width, height: height, stroke: (bottom: strokes.heavy), {
    pawn(0pt, height - large-height, large-height, ..look)
    if certificate.rank == 1 {
      let side = crown-side * scale
      let y = height - large-height - side - 1mm * scale
      let x = (large-width * scale - side) / 2
      place(top + left, dx: x, dy: y, icon("crown", size: side, paint: red))
    }
    place(top + left, dx: indent, dy: over-crowd, others)
    let rank-room = over-crowd - under-rank * scale
    place(top + left, dx: indent, block(height: rank-room, align(bottom, rank)))
  })
  [#picture<overlay>]
  if key != none { block(above: 2mm, width: width, align(right, key)) }
}

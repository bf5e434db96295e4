// What a player crosses off on a slip. `draw(games, side)` writes in what a side has played.
#import "figure.typ": *

#let line-pitch = cell.circle + 2.3mm

// What stands in the middle of the fields: a number that is not crossed off, and what it does.
#let centre-of(centre, width, height) = {
  let aid = if centre.aid != () { (marks(centre.aid, 11pt, weight: "bold", paint: red, icon-size: 6mm),) } else { () }
  let key(size) = marks(centre.key, size, weight: title-weight, paint: red)
  let size = within((height - aid.len() * 11mm - 4mm) / cap-height, 18pt, 68pt)
  size *= calc.min(1, width / measure(key(size)).width)
  align(center, stack(spacing: if height > 20mm { 4.4mm } else { 2mm }, key(size), ..aid))
}

// Lines of circles, with any tallies at their right. Gives one game's height, and how to draw games.
#let circles(body, width) = {
  let flag = roomy(8.6mm)
  let middle = if body.centre == none { 0pt } else { roomy(21mm) }
  let tally = if body.tallies == () { 0pt } else { calc.max(24mm, width / 5) + cell.gap }
  let room = width - flag - middle - tally
  let group = if body.per_line == none { body.fields.len() } else { body.per_line }
  // The fields on each side of a centre wrap on their own.
  let wings = if body.centre == none { 1 } else { 2 }
  let wing = calc.ceil(group / wings)
  let half = circles-across(wing, room / wings)
  let lines = for group in body.fields.chunks(group) {
    let (left, right) = (group.chunks(wing) + ((),)).slice(0, 2).map(fields => fields.chunks(half))
    left.enumerate().map(((row, fields)) => fields.enumerate() + right.at(row, default: ()).enumerate(start: half))
  }
  let pitch = calc.min(room / wings / half, 19mm)
  let tallies = body.tallies.len() * 14mm * hand
  let height = calc.max(lines.len() * line-pitch, tallies, if body.centre == none { 0pt } else { roomy(11.9mm) })
  let draw(games, side) = {
    for game in range(games) {
      let top = game * height
      let marked = if game == 0 and side != none { body.struck.at(side) } else { () }
      inside(0pt, top, flag, line-pitch, horizon, game-flag(game + 1, size: 9pt))
      for (row, fields) in lines.enumerate() {
        for (at, field) in fields {
          let x = flag + (at + 0.5) * pitch - cell.circle / 2 + if at >= half { middle } else { 0pt }
          let y = top + (row + 0.5) * height / lines.len() - cell.circle / 2
          let face = field-face((key: field.key, aid: (), label: ()), cell.circle, cell.circle)
          layer(x, y, cross-off(face, field.field in marked))
        }
      }
      for (at, row) in body.tallies.enumerate() {
        let (box-width, box-height) = (tally - cell.gap, height / body.tallies.len() - 2.3mm)
        let written = if game == 0 and side != none { row.entries.at(side) }
        let key = marks(row.key, 15pt, weight: "bold", paint: red)
        let indent = measure(key).width + 3mm
        layer(width - box-width, top + at * (box-height + 2.3mm) + 1.15mm, block(
          width: box-width,
          height: box-height,
          stroke: strokes.field,
          {
            inside(1.5mm, 0pt, indent, box-height, horizon, key)
            layer(indent, 0pt, tally-space(none, box-width - indent, box-height, if written == none { 0 } else { written.count }))
          },
        ))
      }
      let split = flag + half * pitch
      if game + 1 == games { line-at(0pt, top + height, width, strokes.field) } else if body.centre == none {
        line-at(0pt, top + height, width, strokes.thin)
      } else {
        line-at(0pt, top + height, split, strokes.thin)
        line-at(split + middle, top + height, width - split - middle, strokes.thin)
      }
    }
    if body.centre != none {
      let size = (middle - 2mm, games * height)
      inside(flag + half * pitch + 1mm, 0pt, ..size, center + horizon, centre-of(body.centre, ..size))
    }
  }
  (height: height, across: 1, draw: draw)
}

// A figure at its true size, for as many games side by side as fit.
#let figures(body, width) = {
  let scale = calc.min(if body.is_mat { 1 } else { hand }, width / (body.figure.width * 1mm))
  let size = (body.figure.width, body.figure.height).map(side => side * scale * 1mm)
  let across = if body.is_mat { 1 } else { calc.max(1, int((width + 2.4mm) / (size.first() + 2.3mm))) }
  let height = size.last() + 4.6mm
  let draw(games, side) = {
    for game in range(games * across) {
      let (x, y) = (calc.rem(game, across) * width / across, calc.quo(game, across) * height)
      let marked = if game == 0 and side != none { body.struck.at(side) } else { () }
      inside(x, y, width / across, height, center + horizon, figure-of(body.figure, scale, marked: marked))
      if not body.is_mat { layer(x, y + 2.3mm, game-flag(game + 1, size: 9pt)) }
    }
    line-at(0pt, games * height, width, strokes.field)
  }
  (height: height, across: across, draw: draw)
}

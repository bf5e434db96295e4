// Slips, one for each player: strips of a page that straight cuts part.
#import "figure.typ": *
#import "names.typ": fitted-names

// The room between two slips, with the cut in its middle.
#let clear = 10mm
#let usual-height = 60mm
#let name-line = roomy(9mm)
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
  let across = circles-across(group, room)
  let lines = body.fields.chunks(group).map(group => group.chunks(across)).sum()
  let pitch = calc.min(room / across, 19mm)
  let half = calc.ceil(across / 2)
  let tallies = body.tallies.len() * 14mm * hand
  let height = calc.max(lines.len() * line-pitch, tallies, if body.centre == none { 0pt } else { roomy(11.9mm) })
  let draw(games, side) = {
    for game in range(games) {
      let top = game * height
      let marked = if game == 0 { body.struck.at(side, default: ()) } else { () }
      put(0pt, top, flag, line-pitch, horizon, game-flag(game + 1, size: 9pt))
      for (row, fields) in lines.enumerate() {
        for (at, field) in fields.enumerate() {
          let x = flag + (at + 0.5) * pitch - cell.circle / 2 + if at >= half { middle } else { 0pt }
          let y = top + (row + 0.5) * height / lines.len() - cell.circle / 2
          let face = field-face((key: field.key, aid: (), label: ()), cell.circle, cell.circle)
          place(dx: x, dy: y, cross-off(face, field.field in marked))
        }
      }
      for (at, row) in body.tallies.enumerate() {
        let (box-width, box-height) = (tally - cell.gap, height / body.tallies.len() - 2.3mm)
        let written = if game == 0 { row.entries.at(side, default: none) }
        let key = marks(row.key, 15pt, weight: "bold", paint: red)
        let indent = measure(key).width + 3mm
        place(dx: width - box-width, dy: top + at * (box-height + 2.3mm) + 1.15mm, block(
          width: box-width,
          height: box-height,
          stroke: strokes.field,
          {
            place(horizon, dx: 1.5mm, key)
            place(dx: indent, tally-space(none, box-width - indent, box-height, if written == none { 0 } else { written.count }))
          },
        ))
      }
      let split = flag + half * pitch
      if game + 1 == games { rule(0pt, top + height, width, strokes.field) } else if body.centre == none {
        rule(0pt, top + height, width, strokes.thin)
      } else {
        rule(0pt, top + height, split, strokes.thin)
        rule(split + middle, top + height, width - split - middle, strokes.thin)
      }
    }
    if body.centre != none {
      let size = (middle - 2mm, games * height)
      put(flag + half * pitch + 1mm, 0pt, ..size, center + horizon, centre-of(body.centre, ..size))
    }
  }
  (height: height, draw: draw)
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
      let marked = if game == 0 { body.struck.at(side, default: ()) } else { () }
      put(x, y, width / across, height, center + horizon, figure-of(body.figure, scale, marked: marked))
      if not body.is_mat { place(dx: x, dy: y + 2.3mm, game-flag(game + 1, size: 9pt)) }
    }
    rule(0pt, games * height, width, strokes.field)
  }
  (height: height, draw: draw)
}

// The title, over the other languages' titles.
#let titles(head, width, sizes) = block(width: width, {
  let (first, ..others) = head.texts
  let set-in(size, words) = sans(size, words, weight: title-weight, tracking: -0.01em)
  let fits(size) = {
    let longest = calc.max(..first.title.split(" ").map(word => measure(set-in(size, word)).width))
    longest <= width and measure(par(leading: leading(1.02), set-in(size, first.title)), width: width).height < 16mm
  }
  let size = sizes.find(fits)
  block(par(leading: leading(1.02), set-in(if size == none { sizes.last() } else { size }, first.title)))
  let between = if width > 60mm { " · " } else { "\n" }
  if others != () { v(roomy(3.6mm)) + block(sans(9.5pt, others.map(other => other.title).join(between), fill: grey)) }
})

#let slip-pages(sheet) = {
  let (head, body) = sheet
  let width = area.width
  // Where the page is narrow for its type, the title goes over the fields and not beside them.
  let beside = width > 160mm and not large
  let indent = if beside { 42mm } else { 0pt }
  let inner = width - indent
  let title = titles(head, if beside { indent - 3mm } else { width }, if beside { (26pt, 22pt, 18pt, 15pt, 12pt) } else { (22pt, 18pt) })
  let title-height = measure(title).height
  let top = if beside { 0pt } else { title-height + 2mm }
  let foot = block(width: width, {
    reminder-lines(head, width)
    if head.house_rule != none { v(2.4mm) + house-rule(head) }
  })
  let foot-height = measure(foot).height + roomy(3.4mm)
  let fields = if body.figure == none { circles(body, inner) } else { figures(body, inner) }
  let around = top + name-line + foot-height
  let least = calc.max(around + fields.height, if beside { title-height + 13mm + foot-height } else { 0pt })
  // A slip too high for the page leaves its reminder to a page of its own.
  let apart = least > area.height
  if apart { (around, least) = (around - foot-height, least - foot-height) }
  let down = calc.max(1, calc.min(int((area.height + clear) / (least + clear)), int(calc.round((area.height + clear) / (usual-height + clear)))))
  let height = (area.height + clear) / down - clear
  let games = if body.is_mat { 1 } else { calc.clamp(int((height - around) / fields.height), 1, 4) }
  let bottom = calc.max(top + name-line + games * fields.height, least - foot-height)
  let wordmark = sans(8pt, "spielheft", weight: "bold")
  let name-width = inner - roomy(24mm)
  let slip(side, name) = block(width: width, height: height, {
    place(title)
    if beside { put(0pt, 0pt, indent, bottom, alignment.bottom, emblem(head.emblem, 10.4mm, indent - 4mm)) }
    put(indent, top, inner, name-line - roomy(2.2mm), alignment.bottom, icon("pawn", size: 4.6mm))
    put(indent + 5.4mm, top, name-width, name-line - roomy(2.6mm), alignment.bottom, name)
    put(indent, top, inner, name-line - roomy(2.6mm), alignment.bottom + right, wordmark)
    rule(indent, top + name-line, inner, strokes.heavy)
    place(dx: indent, dy: top + name-line, block(width: inner, (fields.draw)(games, side)))
    if not apart { place(dy: bottom + roomy(3.4mm), foot) }
  })
  let names = sheet.sides.map(side => side.filter(name => name != none).join(" + "))
  let slips = fitted-names(names, (name-width,) * names.len()).enumerate().map(seat => slip(..seat)) * sheet.copies
  // Spare slips fill the last page.
  slips += (slip(names.len(), none),) * calc.rem-euclid(-slips.len(), down)
  let pages = slips.chunks(down).map(slips => block(..area, for (at, slip) in slips.enumerate() {
    place(dy: at * (height + clear), slip)
    if at > 0 { cut-across(at * (height + clear) - clear / 2) }
  }))
  if apart { (block(..area, title + v(6mm) + foot),) + pages } else { pages }
}

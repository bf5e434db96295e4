// Slips, one for each player: strips of a page that straight cuts part.
#import "slip-fields.typ": *
#import "names.typ": fitted-names

// The room between two slips, with the cut in its middle.
#let clear = 10mm
#let usual-height = 60mm
#let name-line = roomy(9mm)

// The title, over the other languages' titles.
#let titles(head, width, sizes) = block(width: width, {
  let first = head.texts.first()
  let set-in(size, words) = {
    set par(leading: leading(1.02))
    sans(size, words, weight: title-weight, tracking: -0.01em)
  }
  let fits(size) = {
    let longest = calc.max(..first.title.split(" ").map(word => measure(set-in(size, word)).width))
    longest <= width and measure(set-in(size, first.title), width: width).height < 16mm
  }
  let size = sizes.find(fits)
  block(set-in(if size == none { sizes.last() } else { size }, first.title))
  let others = head.texts.map(language => language.title).dedup().slice(1)
  let between = if width > 60mm { " · " } else { "\n" }
  if others != () { v(roomy(3.6mm)) + block(sans(9.5pt, others.join(between), fill: grey)) }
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
  let wordmark = if tag(head) != none { tag(head) } else { sans(8pt, "spielheft", weight: "bold") }
  let name-width = inner - measure(wordmark).width - roomy(12mm)
  let copies = sheet.copies * if body.is_mat { 1 } else { calc.ceil(sheet.plays / (games * fields.across)) }
  let blank(side) = block(width: width, height: height, {
    layer(0pt, 0pt, title)
    if beside { layer(0pt, bottom - 10.4mm, emblem(head.emblem, 10.4mm, indent - 4mm)) }
    layer(indent, top + name-line - roomy(2.2mm) - 4.6mm, icon("pawn", size: 4.6mm))
    inside(indent, top, inner, name-line - roomy(2.6mm), alignment.bottom + right, wordmark)
    line-at(indent, top + name-line, inner, strokes.heavy)
    layer(indent, top + name-line, block(width: inner, (fields.draw)(games, side)))
    if not apart { layer(0pt, bottom + roomy(3.4mm), foot) }
  })
  let empty = blank(none)
  let slip(side, name) = {
    layer(0pt, 0pt, if side < body.struck.len() { blank(side) } else { empty })
    inside(indent + 5.4mm, top, name-width, name-line - roomy(2.6mm), alignment.bottom, name)
  }
  let names = sheet.sides.map(side => side.filter(name => name != none).join(" + "))
  if sheet.owners != () { names = sheet.owners }
  // Names are compared with their neighbours only, since a class may be large.
  let fitted = names.chunks(32).map(names => fitted-names(names, (name-width,) * names.len())).flatten()
  let slips = fitted.enumerate().map(seat => slip(..seat)) * copies
  // Spare slips fill the last page.
  slips += (slip(names.len(), none),) * calc.rem-euclid(-slips.len(), down)
  let pages = slips.chunks(down).map(slips => block(..area, for (at, slip) in slips.enumerate() {
    place(dy: at * (height + clear), slip)
    if at > 0 { cut-across(at * (height + clear) - clear / 2) }
  }))
  if apart { (block(..area, title + v(6mm) + foot),) + pages } else { pages }
}

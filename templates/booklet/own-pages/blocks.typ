// Sets the text of one of the project's own pages: its headings, lists, pictures and notes.
//
// A `style` has the width `room` of the column, the `size` of the type, the `pitch` of its lines as
// a share of that, and whether the column `is-narrow`.
#import "../../theme.typ": fonts, grey, leading, red, sans, sized, strokes
#import "../page.typ": depth, height, titled
#import "../picture.typ": picture
#import "table.typ": own-table
#import "words.typ": fitted-text, plain, set-words

// The look of the headings on each level. `scale` is a share of the size of the text.
#let heading-looks = (
  (scale: 1.25, weight: "bold", fill: red),
  (scale: 1.05, weight: "bold", fill: black),
  (scale: 1, weight: "semibold", fill: grey),
  (scale: 1, weight: "regular", fill: grey),
)

// Lines are added to the pitch between paragraphs, between a list's items, and round the rest.
#let added-lines = (paragraph: 0.5, item: 0.15, apart: 0.9, heading: 1.3)

// These are shares of the type size: the indent of lists and quotations, and the width of a digit.
#let indent-share = 1.1
#let digit-share = 0.52

// A picture takes at most this share of the page's height, so that it leaves no large hole before it.
#let most-picture-share = 0.55

// The type size of captions and footnotes, and the length of the line over the footnotes.
#let small-size = 9pt
#let note-line = 20mm

// Returns the space between two lines of text that are `added` lines further apart than usual.
#let gap(style, added) = leading(style.pitch + added).em * sized(style.size)

// Returns the style for what is indented by `indent`.
#let indented(style, indent) = (..style, room: style.room - indent)

// Sets a heading in the look of its level.
#let own-heading(part, style) = {
  let (scale, ..look) = heading-looks.at(part.level - 1)
  let within = if look.weight == "bold" { ("strong",) } else { () }
  let words = context set-words(part.words, style.room, within: within)
  let shown = text(font: fonts.sans, size: scale * sized(style.size), hyphenate: false, ..look, words)
  titled(1 + depth + part.level, ((none, plain(part.words)),), shown)
}

// Sets a list. `set-blocks` sets the blocks of an item.
#let own-list(part, style, set-blocks) = {
  let size = sized(style.size)
  let digits = if part.start == none { 0 } else { str(part.start + part.items.len() - 1).len() }
  let indent = calc.max(indent-share, 0.6 + digits * digit-share) * size
  let marker(sign) = box(width: indent, align(left, text(font: fonts.sans, fill: red, sign)))

  let item-style = (..indented(style, indent), is-item: true)
  let items = part.items.map(blocks => set-blocks(blocks, item-style))
  let spacing = (body-indent: 0pt, spacing: gap(style, added-lines.item))
  if part.start == none { return list(marker: marker("–"), ..spacing, ..items) }
  enum(start: part.start, numbering: number => marker(str(number) + "."), ..spacing, ..items)
}

// Sets a quotation beside a line. `set-blocks` sets its blocks.
#let own-quote(part, style, set-blocks) = {
  let indent = indent-share * sized(style.size)
  let body = set-blocks(part.blocks, indented(style, indent))
  show quote: it => it.body
  let beside-line = block(inset: (left: indent, y: 0.2em), stroke: (left: 0.8pt + red), body)
  quote(block: true, beside-line)
}

// Sets lines as they were typed. There is no typewriter face, so their columns do not line up.
#let own-code(part, style) = {
  let indent = indent-share * sized(style.size)
  set text(font: fonts.sans, hyphenate: false)
  let set-line(line) = {
    let spaces = line.len() - line.trim(" ", at: start).len()
    h(calc.min(spaces * 0.4 * sized(style.size), style.room / 2))
    fitted-text(line.trim(" "), style.room - indent)
  }
  pad(left: indent, par(part.text.split("\n").map(set-line).join(linebreak())))
}

// Sets a picture in the size that its file states, or smaller, over its caption.
#let own-picture(part, style) = {
  let stated = measure(picture(part.path, alt: part.alt))
  let fits-height = stated.width * (most-picture-share * height / stated.height)
  let drawn = picture(part.path, alt: part.alt, width: calc.min(stated.width, style.room, fits-height))

  block(sticky: part.caption != none, if part.link == none { drawn } else { link(part.link.url, drawn) })
  if part.caption != none {
    let caption = context par(fitted-text(part.caption, style.room))
    block(above: 0.8em, sans(small-size, font: fonts.sans, fill: grey, caption))
  }
}

// Returns the space over and under a block of this kind.
#let spacing(kind, style) = {
  if kind == "heading" {
    return (above: gap(style, added-lines.heading), below: gap(style, added-lines.item), sticky: true)
  }
  let added = if kind not in ("paragraph", "list") {
    added-lines.apart
  } else if "is-item" in style {
    added-lines.item
  } else {
    added-lines.paragraph
  }
  (above: gap(style, added), below: gap(style, added))
}

// Sets blocks one under the other.
#let set-blocks(blocks, style) = for (position, part) in blocks.enumerate() {
  let body = context if part.kind == "paragraph" {
    par(set-words(part.words, style.room))
  } else if part.kind == "heading" {
    own-heading(part, style)
  } else if part.kind == "list" {
    own-list(part, style, set-blocks)
  } else if part.kind == "quote" {
    own-quote(part, style, set-blocks)
  } else if part.kind == "table" {
    own-table(part, style)
  } else if part.kind == "code" {
    own-code(part, style)
  } else if part.kind == "picture" {
    own-picture(part, style)
  } else {
    line(length: 100%, stroke: strokes.thin)
  }

  let space = spacing(part.kind, style)
  // A heading lies closer to what it heads than to what went before.
  let follows-heading = position > 0 and blocks.at(position - 1).kind == "heading"
  if follows-heading { space.above = gap(style, added-lines.item + 0.15) }
  block(width: 100%, ..space, body)
}

// Sets the footnotes of a text, which all follow its end.
#let set-notes(notes, style) = {
  let small = (..style, size: small-size)
  let over = gap(style, added-lines.heading)
  block(above: over, below: 0.8em, sticky: true, line(length: note-line, stroke: strokes.thin))
  set text(font: fonts.sans, size: sized(small-size))
  own-list((start: 1, items: notes), small, set-blocks)
}

// Sets all that one Markdown file says.
#let page-text(version, style) = {
  let font = if style.is-narrow { fonts.sans } else { fonts.serif }
  set text(font: font, size: sized(style.size), hyphenate: style.is-narrow)
  set par(leading: leading(style.pitch))
  set-blocks(version.blocks, style)
  if version.notes != () { set-notes(version.notes, style) }
}

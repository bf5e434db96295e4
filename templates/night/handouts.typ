// The tables' rule cards and result slips, as many to a page as fit, with lines to cut along.
#import "../head.typ": cut-across
#import "../lengths.typ": foot-size
#import "../sheet/lengths.typ": cut-clearance, least-page-share
#import "../sheet/rules.typ": low-head, rule-text
#import "../theme.typ": area, grey, red, roomy, sans, setup
#import "long-text.typ": on-one-line
#import "result-slip.typ": result-slip

#let (occasion, words, card, tables) = json("/document.json")
#let first = if card != none { card } else { tables.first().slip }.head.texts.first()
#show: setup.with(title: first.title, lang: first.lang)

// The space under a card's tag, and that over its rules.
#let under-tag = roomy(2.6mm)
#let over-rules = 3.4mm

// The event's name keeps this far from a card's tag, and needs at least this width.
#let before-tag = 4mm
#let least-event-width = roomy(25mm)

// The type sizes that a card's rules try, so as to leave room for a slip.
#let rule-sizes = (10.5pt, 10pt, 9.5pt)

// The room that a page break may leave unused.
#let break-loss = 30mm

// Returns something to cut out: its `body`, with its `height`.
#let piece(body) = (body: body, height: measure(body, width: area.width).height)

// Returns a piece with the height that it takes over several pages, if it is longer than one.
#let with-breaks(piece) = {
  let breaks = calc.ceil(piece.height / area.height) - 1
  if breaks == 0 { return piece }

  let last-page = calc.max(piece.height - breaks * area.height, least-page-share * area.height)
  (..piece, height: breaks * (area.height + break-loss) + last-page)
}

// Sets the card's head and rules, which are the same for all tables.
#let card-body(size) = {
  block(sticky: true, low-head(card.head))
  rule-text((..card, rules: card.rules.map(rules => (..rules, size: size))), over-rules)
}

// Sets the event's name before a card's `tag`, if that leaves room for it.
#let event-before(tag) = {
  let room = area.width - measure(tag).width - before-tag
  if occasion != none and room >= least-event-width {
    on-one-line(occasion, room, sans.with(foot-size, fill: grey))
  }
}

// Returns a table's card, which is the piece `untagged` under its `tag`. It shows its `event` where
// a cut parts it from the top of the page, which has the event's name.
#let tagged(untagged, tag) = {
  let words = sans(11pt, tag, weight: "bold", fill: red)
  let aligned = align(right, words)
  let line = piece(block(width: 100%, sticky: true, inset: (bottom: under-tag), aligned))
  with-breaks((
    body: line.body + untagged.body,
    height: line.height + untagged.height,
    event: event-before(words),
  ))
}

// Returns the height of `pieces` with room for a cut between each two.
#let height-of(pieces) = pieces.map(it => it.height + cut-clearance).sum() - cut-clearance

// Returns the number of pages that `pieces` take, one under the other.
#let pages-for(pieces) = calc.ceil(height-of(pieces) / area.height)

// Shares pieces out in their order, and returns those of each page. One that is higher than a page
// runs on, and others may share the page on which it ends.
#let packed(pieces) = {
  let pages = ()
  for piece in pieces {
    if pages != () and pages-for((..pages.last(), piece)) == pages-for(pages.last()) {
      pages.last().push(piece)
    } else {
      pages.push((piece,))
    }
  }

  // A last page that is nearly empty takes a piece from the one before.
  let is-nearly-empty = height-of(pages.last()) < least-page-share * area.height
  if is-nearly-empty and pages.len() > 1 and pages.at(-2).len() > 2 {
    let moved = pages.at(-2).pop()
    pages.last().insert(0, moved)
  }
  pages
}

// Returns the ways to pack all handouts, best first: table by table, or the cards before the slips.
#let packings(slips) = {
  if card == none { return (packed(slips),) }

  for size in rule-sizes {
    let untagged = piece(card-body(size))
    let cards = tables.map(table => if table.card_tag != none { tagged(untagged, table.card_tag) })
    let orders = (cards.zip(slips).flatten(), cards + slips)
    orders.map(pieces => packed(pieces.filter(piece => piece != none)))
  }
}

// Sets a piece that is longer than a page, and those that follow it on its last page.
#let running-on((long, ..others)) = {
  long.body
  for piece in others {
    let cut = block(width: area.width, height: cut-clearance, cut-across(cut-clearance / 2))
    block(breakable: false, cut + piece.body)
  }
}

// Sets the pieces of one page. There is a cut under the last too, if that leaves much paper.
#let page-of(pieces) = {
  if height-of(pieces) > area.height { return running-on(pieces) }

  block(..area, {
    let y = 0pt
    for piece in pieces {
      place(top + left, dy: y, block(width: area.width, piece.body))
      if y > 0pt and "event" in piece { place(top + left, dy: y, piece.event) }
      y += piece.height + cut-clearance
      if y + cut-clearance < area.height { cut-across(y - cut-clearance / 2) }
    }
  })
}

#context {
  let slips = tables.map(table => if table.slip != none {
    piece(result-slip(table.slip, occasion, words))
  })
  // Sorting keeps the order of those that take equally much paper.
  let pages = packings(slips).sorted(key: pages => pages.map(pages-for).sum()).first()
  pages.map(page-of).join(pagebreak())
}

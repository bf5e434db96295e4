// Slips, one for each player, are strips of a page that straight cuts part.
#import "../head.typ": cut-across, emblem, house-rule, reminder-lines, tag
#import "../icons.typ": icon
#import "../lengths.typ": (
  foot-size, small-emblem-side, title-tracking, wide-area, wide-margin-column,
)
#import "../theme.typ": area, grey, large, layer, leading, roomy, sans, strokes, title-weight
#import "lengths.typ": cut-clearance
#import "names.typ": fitted-names
#import "parts.typ": inside, line-at
#import "slip-fields.typ": circles, figures

// The room between two slips, with the cut in its middle.
#let clear = cut-clearance

// A page is cut into slips of about this height, unless they need more.
#let usual-height = 60mm

// A slip has at most this many rows of games.
#let most-game-rows = 4

// The height of the line for the name, and that of the box whose foot is the name's baseline.
#let name-line = roomy(9mm)
#let name-box-height = name-line - roomy(2.6mm)

// The side of the pawn before the name, and where the name starts.
#let pawn-side = 4.6mm
#let name-indent = 5.4mm

// A title takes smaller type if it would be as high as this.
#let most-title-height = 16mm

// The height that the emblem needs under a title beside the fields.
#let emblem-room = 13mm

// The space between the fields and the reminder under them.
#let over-reminder = roomy(3.4mm)

// A name is kept distinct within a group of this many only, since a class may be large.
#let names-compared = 32

// Where the page is narrow for its type, the title goes over the fields and not beside them.
#let is-title-beside = area.width > wide-area and not large

// Where the fields start, and the width that they have.
#let fields-indent = if is-title-beside { wide-margin-column } else { 0pt }
#let fields-width = area.width - fields-indent

// Sets words as a slip's title.
#let slip-title(size, words) = {
  set par(leading: leading(1.02))
  sans(size, words, weight: title-weight, tracking: title-tracking)
}

// Says whether a title in type of `size` fits `width` with each word whole, and is low enough.
#let title-fits(title, width, size) = {
  let longest = calc.max(..title.split(" ").map(word => measure(slip-title(size, word)).width))
  longest <= width and measure(slip-title(size, title), width: width).height < most-title-height
}

// Sets the title in the largest of `sizes` that fits, over the other languages' titles.
#let titles(head, width, sizes) = block(width: width, {
  let (first, ..others) = head.texts.map(language => language.title).dedup()
  let size = sizes.find(size => title-fits(first, width, size))
  if size == none { size = sizes.last() }
  block(slip-title(size, first))

  if others != () {
    let separator = if width > 60mm { " · " } else { "\n" }
    v(roomy(3.6mm))
    block(sans(9.5pt, others.join(separator), fill: grey))
  }
})

// Returns the parts that each slip has round its fields: `title`, `foot`, `emblem` and `wordmark`.
#let slip-parts(head) = (
  title: if is-title-beside {
    titles(head, fields-indent - 3mm, (26pt, 22pt, 18pt, 15pt, 12pt))
  } else {
    titles(head, area.width, (22pt, 18pt))
  },
  foot: block(width: area.width, {
    reminder-lines(head, area.width)
    if head.house_rule != none { v(2.4mm) + house-rule(head) }
  }),
  emblem: if is-title-beside { emblem(head.emblem, small-emblem-side, fields-indent - 4mm) },
  wordmark: if tag(head) != none {
    tag(head)
  } else {
    sans(foot-size, "spielheft", weight: "bold")
  },
)

// Plans slips whose rows of games are `row-height` high. A page has `down` slips of `height`, each
// with `games` rows. The name's line starts at `top`, and the fields end at `bottom`.
#let slip-plan(parts, row-height, most-rows) = {
  let title-height = measure(parts.title).height
  let foot-height = measure(parts.foot).height + over-reminder
  let top = if is-title-beside { 0pt } else { title-height + 2mm }
  let around = top + name-line + foot-height
  let least = around + row-height
  if is-title-beside { least = calc.max(least, title-height + emblem-room + foot-height) }

  // A slip too high for the page leaves its reminder to a page of its own.
  let is-foot-apart = least > area.height
  if is-foot-apart {
    around -= foot-height
    least -= foot-height
  }

  let room = area.height + clear
  let usual-count = int(calc.round(room / (usual-height + clear)))
  let down = calc.max(1, calc.min(int(room / (least + clear)), usual-count))
  let height = room / down - clear
  let games = calc.clamp(int((height - around) / row-height), 1, most-rows)
  (
    down: down,
    height: height,
    games: games,
    top: top,
    bottom: calc.max(top + name-line + games * row-height, least - foot-height),
    is-foot-apart: is-foot-apart,
  )
}

// Draws a slip without a name, round its drawn `fields`.
#let unnamed-slip(parts, plan, fields) = block(width: area.width, height: plan.height, {
  let fields-top = plan.top + name-line
  layer(0pt, 0pt, parts.title)
  if is-title-beside { layer(0pt, plan.bottom - small-emblem-side, parts.emblem) }

  layer(fields-indent, fields-top - roomy(2.2mm) - pawn-side, icon("pawn", size: pawn-side))
  inside(fields-indent, plan.top, fields-width, name-box-height, bottom + right, parts.wordmark)
  line-at(fields-indent, fields-top, fields-width, strokes.heavy)

  layer(fields-indent, fields-top, block(width: fields-width, fields))
  if not plan.is-foot-apart { layer(0pt, plan.bottom + over-reminder, parts.foot) }
})

// Returns the name for each slip, fitted into `width`.
#let slip-names(sheet, width) = {
  let names = sheet.owners
  if names == () {
    names = sheet.sides.map(side => side.filter(name => name != none).join(" + "))
  }
  names.chunks(names-compared).map(names => fitted-names(names, (width,) * names.len())).flatten()
}

// Sets a page of slips of `height`, with lines to cut along.
#let slip-page(slips, height) = block(..area, for (at, slip) in slips.enumerate() {
  let y = at * (height + clear)
  place(dy: y, slip)
  if at > 0 { cut-across(y - clear / 2) }
})

// Returns a list of the pages that a sheet of slips takes. Call it in a `context`.
#let slip-pages(sheet) = {
  let body = sheet.body
  let parts = slip-parts(sheet.head)
  let make-fields = if body.figure == none { circles } else { figures }
  let fields = make-fields(body, fields-width)
  let plan = slip-plan(parts, fields.height, if body.is_mat { 1 } else { most-game-rows })

  let name-width = fields-width - measure(parts.wordmark).width - roomy(12mm)
  let played(side) = unnamed-slip(parts, plan, (fields.draw)(plan.games, side))
  let empty = played(none)
  let slip(side, name) = {
    layer(0pt, 0pt, if side < body.struck.len() { played(side) } else { empty })
    inside(fields-indent + name-indent, plan.top, name-width, name-box-height, bottom, name)
  }

  let names = slip-names(sheet, name-width)
  let each = if body.is_mat { 1 } else { calc.ceil(sheet.plays / (plan.games * fields.across)) }
  let slips = names.enumerate().map(seat => slip(..seat)) * (sheet.copies * each)
  // Spare slips fill the last page.
  slips += (slip(names.len(), none),) * calc.rem-euclid(-slips.len(), plan.down)

  let pages = slips.chunks(plan.down).map(slips => slip-page(slips, plan.height))
  if plan.is-foot-apart { pages.insert(0, block(..area, parts.title + v(6mm) + parts.foot)) }
  pages
}

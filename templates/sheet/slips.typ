// Slips, one for each player, are strips of a page that straight cuts part.
#import "../head.typ": cut-across, emblem, house-rule, reminder-lines, tag
#import "../icons.typ": icon
#import "../lengths.typ": (
  foot-size, small-emblem-side, title-tracking, wide-area, wide-margin-column,
)
#import "../theme.typ": area, grey, large, layer, leading, roomy, sans, strokes, title-weight
#import "legend.typ": small-legend, with-flag-explained
#import "lengths.typ": cut-clearance, tolerance
#import "misfit.typ": misfit
#import "names.typ": fitted-names
#import "parts.typ": inside, line-at
#import "piles.typ": dealt-in-piles
#import "series.typ": even-share, has-sum, series-of, sum-height, sum-line
#import "slip-centre.typ": centre-size
#import "slip-fields.typ": circles, figures
#import "slip-rows.typ": rows-width, scored-rows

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

// The space between a title over the fields and the name's line.
#let under-title = 2mm

// The space between the fields and the reminder under them.
#let over-reminder = roomy(3.4mm)

// The space between the last game and the line for the sum.
#let over-sum = 1.6mm

// A series sets its lines of circles this much closer if a page then holds more slips.
#let line-saving = 1.1mm

// A name is kept distinct within a group of this many only, since a class may be large.
#let names-compared = 32

// Says whether the title stands beside the fields. It goes over them where the page is narrow for
// its type, or where a figure or rows need the width.
#let is-title-beside(body) = {
  let figure-width = if body.figure == none { 0pt } else { body.figure.width * 1mm }
  let needed = wide-margin-column + figure-width + rows-width(body) + centre-size(body.centre).width
  area.width > wide-area and not large and needed <= area.width + tolerance
}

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
// The name's line starts `indent` from the slip's left edge, and `top` from its upper one.
#let slip-parts(sheet) = {
  let head = sheet.head
  let is-beside = is-title-beside(sheet.body)
  let indent = if is-beside { wide-margin-column } else { 0pt }
  let title = if is-beside {
    titles(head, indent - 3mm, (26pt, 22pt, 18pt, 15pt, 12pt))
  } else {
    titles(head, area.width, (22pt, 18pt))
  }
  (
    is-title-beside: is-beside,
    indent: indent,
    top: if is-beside { 0pt } else { measure(title).height + under-title },
    title: title,
    foot: block(width: area.width, {
      reminder-lines(head, area.width)
      if head.house_rule != none { v(2.4mm) + house-rule(head) }
      small-legend(sheet)
    }),
    emblem: if is-beside { emblem(head.emblem, small-emblem-side, indent - 4mm) },
    wordmark: if tag(head) != none {
      tag(head)
    } else {
      sans(foot-size, "spielheft", weight: "bold")
    },
  )
}

// Plans slips whose rows of games are `row-height` high. A page has `down` slips of `height`, each
// with `games` rows. The fields end at `bottom`. A `series` asks for a number of `rows`, and for
// room `under` them. Since its slips get no spare games, they may be lower than usual, so that
// those of all its `players` share a page.
#let slip-plan(parts, row-height, most-rows, series: none) = {
  let title-height = measure(parts.title).height
  let foot-height = measure(parts.foot).height + over-reminder
  let under = if series == none { 0pt } else { series.under }
  let around = parts.top + name-line + under + foot-height
  let least-rows = 1
  if series != none {
    least-rows = even-share(series.rows, calc.max(1, int((area.height - around) / row-height)))
    most-rows = least-rows
  }
  let least = around + least-rows * row-height
  if parts.is-title-beside { least = calc.max(least, title-height + emblem-room + foot-height) }

  // A slip too high for the page leaves its reminder to a page of its own.
  let is-foot-apart = least > area.height
  if is-foot-apart {
    around -= foot-height
    least -= foot-height
  }

  let room = area.height + clear
  let most-down = int(calc.round(room / (usual-height + clear)))
  if series != none { most-down = calc.max(most-down, series.players) }
  let down = calc.max(1, calc.min(int(room / (least + clear)), most-down))
  let height = room / down - clear
  let games = calc.clamp(int((height - around) / row-height), least-rows, most-rows)
  (
    down: down,
    height: height,
    games: games,
    bottom: calc.max(parts.top + name-line + games * row-height + under, least - foot-height),
    is-foot-apart: is-foot-apart,
  )
}

// Draws a slip without a name, round its drawn `fields`.
#let unnamed-slip(parts, plan, fields) = block(width: area.width, height: plan.height, {
  let (indent, top) = parts
  let width = area.width - indent
  let fields-top = top + name-line
  layer(0pt, 0pt, parts.title)
  if parts.is-title-beside { layer(0pt, plan.bottom - small-emblem-side, parts.emblem) }

  layer(indent, fields-top - roomy(2.2mm) - pawn-side, icon("pawn", size: pawn-side))
  inside(indent, top, width, name-box-height, bottom + right, parts.wordmark)
  line-at(indent, fields-top, width, strokes.heavy)

  layer(indent, fields-top, block(width: width, fields))
  if not plan.is-foot-apart { layer(0pt, plan.bottom + over-reminder, parts.foot) }
  if plan.bottom > area.height + tolerance { misfit("height") }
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

// Returns the fields of a slip in `width`, of the kind that its `body` has.
#let make-fields(body, width) = if body.figure != none {
  figures(body, width)
} else if body.rows != () {
  scored-rows(body, width)
} else {
  circles(body, width)
}

// Returns what `slip-plan` needs to know of a sheet's series, or `none` if it has none.
#let slip-series(sheet, fields) = if series-of(sheet) != none {
  let under = if has-sum(sheet) { over-sum + sum-height } else { 0pt }
  let players = calc.max(sheet.owners.len(), sheet.sides.len()) * sheet.copies
  (rows: calc.ceil(sheet.plays / fields.across), under: under, players: players)
}

// Returns the `body` of a sheet with a series, whose circles stand closer if that saves paper.
#let series-body(sheet, parts, body, width) = {
  let slips-per-page(body) = {
    let fields = make-fields(body, width)
    slip-plan(parts, fields.height, most-game-rows, series: slip-series(sheet, fields)).down
  }
  let usual = (..body, last-game: sheet.plays)
  let close = (..usual, closer: line-saving)
  if sheet.plays > 1 and slips-per-page(close) > slips-per-page(usual) { close } else { usual }
}

// Draws the `fields` of the slip that follows so many `earlier` games, with what `side` has played.
// A series ends after its last game, with any sum.
#let slip-games(sheet, fields, plan, width, earlier, side) = {
  if series-of(sheet) == none { return (fields.draw)(plan.games, side) }

  let rows-left = calc.ceil((sheet.plays - earlier) / fields.across)
  (fields.draw)(calc.min(plan.games, rows-left), side)
  if has-sum(sheet) and rows-left <= plan.games {
    layer(0pt, rows-left * fields.height + over-sum, sum-line(sheet.plays, width))
  }
}

// Returns a list of the pages that a sheet of slips takes. Call it in a `context`.
#let slip-pages(sheet) = {
  let parts = slip-parts(sheet)
  let width = area.width - parts.indent
  let most-height = area.height - parts.top - name-line
  let body = (..sheet.body, results: sheet.results, most-height: most-height)
  if series-of(sheet) != none { body = series-body(sheet, parts, body, width) }
  let fields = make-fields(body, width)
  let most-rows = if body.is_mat { 1 } else { most-game-rows }
  let series = slip-series(sheet, fields)
  let plan-with(parts) = slip-plan(parts, fields.height, most-rows, series: series)
  let plan = plan-with(parts)

  // The legend explains the flag, unless that costs a slip or a game.
  if not body.is_mat {
    let explained = slip-parts(with-flag-explained(sheet))
    let capacity(plan) = (plan.down, plan.games, plan.is-foot-apart)
    if capacity(plan-with(explained)) == capacity(plan) {
      parts = explained
    }
  }

  // A player whose games need several slips gets them in a row, and their numbers go on.
  let games-per-slip = plan.games * fields.across
  let plays = if body.is_mat { 1 } else { sheet.plays }
  let blanks = range(0, plays, step: games-per-slip).map(earlier => {
    let fields = make-fields((..body, earlier-games: earlier), width)
    unnamed-slip(parts, plan, slip-games(sheet, fields, plan, width, earlier, none))
  })

  let name-width = width - measure(parts.wordmark).width - roomy(12mm)
  let named(slip, name) = {
    layer(0pt, 0pt, slip)
    inside(parts.indent + name-indent, parts.top, name-width, name-box-height, bottom, name)
  }
  let slips = for (side, name) in slip-names(sheet, name-width).enumerate() {
    let own = blanks
    if side < body.struck.len() {
      own.first() = unnamed-slip(parts, plan, slip-games(sheet, fields, plan, width, 0, side))
    }
    own.map(slip => named(slip, name))
  }
  slips *= sheet.copies
  // Spare slips fill the last pile.
  slips += (named(blanks.first(), none),) * calc.rem-euclid(-slips.len(), plan.down)

  let pages = dealt-in-piles(slips, plan.down).map(slips => slip-page(slips, plan.height))
  if plan.is-foot-apart { pages.insert(0, parts.title + v(6mm) + parts.foot + pagebreak()) }
  pages
}

// Shares a sheet out over pages.
//
// Each kind of sheet has a file of its name, whose `body(sheet, width)` returns:
// - `bands(room, game)`, which gives the strips, each as wide as the page, that one game takes.
//   `room` has the `width`, and the height of the `first` and of `later` pages. A band has a
//   `height`, a number of `rows` that may grow into spare height, and `draw(growth)`.
// - `gap`, the least space between two bands.
// - `repeats`, which says whether each game needs its own bands, and optionally `across`, the
//   number of games that stand side by side in them.
// - `legend`, which pairs each of its marks with the name of the word that explains it.
// - optionally `longer(bands, height)`, which gives a body with enough rows to fill `height` more.
// - optionally `fills-page`, which says that spare height becomes such rows, and no further game.
// - optionally `games`, the exact number of times that `bands` is asked, and `wider()`, which gives
//   the same games with fewer side by side.
// - optionally `misfits`, which names the parts that have no room, as `misfit.typ` lists them.

// These pass names on to templates that were exported from release 1, which expect them here.
#import "frame.typ": *
#import "parts.typ": *

// These are the names that this file itself uses.
#import "../head.typ": foot, head, short-head
#import "../theme.typ": area, in-language
#import "frame.typ": framed
#import "legend.typ": own-legend, worded
#import "misfit.typ": misfit, with-titled-misfits
#import "reference.typ": with-reference
#import "tiles.typ": tiled

// Sets the foot, with what the marks on a sheet mean. Flag and crown, which are the plainest, give
// way to keep it on one line, except on a pad.
#let sheet-foot(sheet, body) = {
  let foot-with(shared) = foot(area.width, legend: own-legend(sheet) + worded(sheet, shared))

  let full = foot-with(body.legend)
  if sheet.is_pad { return full }

  let short = foot-with(body.legend.filter(((_, word)) => word not in ("game", "win")))
  if measure(full).height > measure(short).height + 2mm { short } else { full }
}

// Returns a list of the pages that a sheet takes, without its rule card. Call it in a `context`.
#let paper-pages(sheet) = {
  // Only the kind that is needed is read.
  if sheet.body.at("columns", default: ()) != () {
    import "column-pages.typ": column-pages
    return column-pages(sheet)
  }
  let wants-rows = sheet.sides.len() > 1 or "series" in sheet
  let has-game-rows = sheet.body.at("row_per_game", default: false) and wants-rows
  import if has-game-rows { "game-rows.typ" } else { sheet.body.kind + ".typ" } as kind
  if sheet.body.kind == "slips" { return kind.slip-pages(sheet) }

  let body = kind.body(sheet, area.width)
  let owned = if sheet.owners == () or not body.repeats {
    (sheet,)
  } else {
    sheet.owners.map(name => (..sheet, owners: (), sides: ((name,),)))
  }
  let has-reference = sheet.body.at("reference", default: ()) != ()
  let may-share-page = body.repeats and sheet.sides.len() == 1 and not has-reference
  if may-share-page and owned.len() * sheet.copies > 1 {
    let pages = tiled(owned, kind.body)
    if pages != none { return pages }
  }

  let notes = body.at("misfits", default: ()).map(misfit).join()
  let heads = (notes + head(sheet.head, area.width), short-head(sheet.head, area.width))
  let (heads, after) = with-reference(sheet, heads, area)
  for sheet in owned {
    let body = if owned.len() == 1 { body } else { kind.body(sheet, area.width) }
    let pages = framed(body, area, heads, sheet-foot(sheet, body), plays: sheet.plays)
    (pages + after) * sheet.copies
  }
}

// Sets all pages of one sheet, from a fresh page on. A longer document may call it among its own
// pages.
#let sheet-pages(sheet) = {
  sheet.head.tag = sheet.tag

  if sheet.rules != none {
    import "rules.typ": rule-card
    let cards = if sheet.body == none { sheet.copies } else { 1 }
    for _ in range(cards) {
      pagebreak(weak: true)
      context rule-card(sheet)
    }
  }

  if sheet.body != none {
    pagebreak(weak: true)
    let (title, lang) = sheet.head.texts.first()
    // Each page is a block as high as the paper allows, so each starts a new one.
    with-titled-misfits(title, context in-language(lang, paper-pages(sheet).join()))
  }
}

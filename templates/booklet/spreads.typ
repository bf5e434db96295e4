// Shares the games out over pages, so that one of two pages lies open as a spread.
//
// Nothing shrinks, and a tip that would take a page more loses its chart, or else is left out. To
// measure each game would double the work. Instead, Typst's first pass sets them all as they come,
// and marks where their parts end. The later passes read from these marks each game's `fit`:
// - `pages`, the number of pages that its rules and its example take;
// - `has-tip`, which says whether its whole tip, if any, has room on the last of them;
// - `spare`, the height that is left free after that tip.
#import "../theme.typ": large, roomy, strokes
#import "page.typ": across, height, margins, place-of, width
#import "tip.typ": tip-box

// The space over an example, and that on each side of the line over a tip.
#let over-example = 5.5mm
#let round-tip-line = roomy(3mm)

// The fit in which the first pass sets a game.
#let trial-fit = (has-tip: true)

// Marks where the pages before the games end.
#let end-of-front-matter = block[#metadata(none)<end-of-front-matter>]

// Returns the label of the mark at the end of a `part` of the game that has the label `target`.
#let end-label(target, part) = label(str(target) + "-" + part)

// Sets a `tip` under its line.
#let ruled-tip(tip) = {
  across(strokes.thin, above: round-tip-line, below: round-tip-line)
  block(width: 100%, tip)
}

// Sets as much of a game's tip as the rest of the page holds: all, its words, or nothing.
#let squeezed-tip(game, langs) = block(above: round-tip-line, height: 1fr, layout(room => {
  let forms = (tip-box(game, langs, width), tip-box(game, langs, width, with-chart: false))
  forms.map(ruled-tip).find(form => measure(form, width: width).height <= room.height)
}))

// Sets a game's `rules` with their head, its `example`, which may be `none`, and its tip.
#let game-flow(game, langs, target, fit, rules, example) = {
  let end(part) = [#metadata(none)#end-label(target, part)]
  if example == none {
    block(width: 100%, rules + end("example"))
  } else {
    rules
    block(width: 100%, above: over-example, example + end("example"))
  }
  if not fit.has-tip {
    squeezed-tip(game, langs)
  } else if game.tip != none {
    ruled-tip(tip-box(game, langs, width) + end("tip"))
  }
}

// Returns the fit of the game that has the label `target`, as the last pass set it. It is `none` in
// the first pass, and in a layout from release 1, which leaves no marks.
#let observed-fit(target) = {
  let ends(part) = query(end-label(target, part)).map(mark => mark.location().position())
  if ends("example") == () { return }

  let example-end = ends("example").first()
  let tip-end = ends("tip").at(0, default: example-end)
  // Large print runs over many pages as it is, and its readers would lose most tips.
  if large { example-end = tip-end }
  let has-tip = tip-end.page == example-end.page
  (
    pages: example-end.page - locate(target).page() + 1,
    has-tip: has-tip,
    spare: if has-tip { margins.top + height - tip-end.y } else { 0pt },
  )
}

// Returns the `fits` of the `count` games in the part for `langs`, and a `note` to put into the
// document. The note keeps what the first pass showed, so that all later ones agree. Call it in a
// `context`.
#let game-fits(langs, count) = {
  let note-label = label("fits-" + str(langs.first()))
  let noted = query(note-label).map(note => note.value).at(0, default: (none,))
  let observe(number) = observed-fit(place-of(langs.first(), number))
  let fits = if none in noted { range(count).map(observe) } else { noted }
  (fits: fits, note: [#metadata(fits)#note-label])
}

// Returns the number of the page on which the first games begin, or `none` in the first pass. Call
// it in a `context`.
#let first-game-page() = {
  let marks = query(<end-of-front-matter>)
  if marks != () { marks.first().location().page() + 1 }
}

// Returns a chapter's `games` in an order that spares blank pages, and the `page` after them.
//
// A spread that would begin on a right-hand page changes places with the nearest game of one page.
// So does a first game that has no room for its tip under the chapter's opening. To come first, a
// game needs the height `opening` to spare. The first `page` is `none` if unknown.
#let spread-order(games, fits, opening, page) = {
  let placed = ()
  let waiting = games
  while waiting != () {
    let needed = if placed == () { opening } else { 0pt }
    let can-fill(game) = fits.at(game).pages == 1 and fits.at(game).spare >= needed
    let next = fits.at(waiting.first())
    let leaves-blank = next.pages == 2 and page != none and calc.odd(page)
    let is-crowded = placed == () and next.pages == 1 and not next.has-tip
    let filler = if leaves-blank or is-crowded { waiting.position(can-fill) }

    if leaves-blank and filler == none and placed.len() > 1 and can-fill(placed.last()) {
      placed.insert(placed.len() - 1, waiting.remove(0))
      continue
    }

    let game = waiting.remove(if filler == none { 0 } else { filler })
    let pages = fits.at(game).pages
    placed.push(game)
    // It only matters whether a page is left or right, and after a spread that is known.
    if pages == 2 { page = 0 } else if page != none { page += pages }
  }
  (games: placed, page: page)
}

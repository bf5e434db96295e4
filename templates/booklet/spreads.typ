// Shares the games out over pages, so that one of two pages lies open as a spread.
//
// A layout gives a game as `parts`: its `rules` with their head, its `example` and its `tip`, of
// which the last two may be `none`. Nothing shrinks. A tip is left out if it would take a page more.
//
// Each game notes the `heights` of its parts in Typst's first pass, in which pages are laid out side
// by side on all cores. The later passes read these notes, and put the games in order.
#import "page.typ": height, width

// The space over an example and over a tip, and the most that spare room adds to it.
#let part-gap = 4.5mm
#let most-added-gap = 3mm

// A page break may leave this share of a page empty, since figures and heads are not parted.
#let break-loss = 0.3

// Marks where the pages before the games end.
#let end-of-front-matter = block[#metadata(none)<end-of-front-matter>]

// Returns the height of each of a game's `parts`, with the space over it. Call it in a `context`.
#let part-heights(parts) = {
  let with-gap(part) = if part == none { 0pt } else { part-gap + measure(part, width: width).height }
  (
    rules: measure(parts.rules, width: width).height,
    example: with-gap(parts.example),
    tip: with-gap(parts.tip),
  )
}

// Returns the height of a chapter's `opening`, which may be `none`. Call it in a `context`.
#let opening-height(opening) = measure(opening, width: width).height

// Returns the number of pages that `rules` and what stands `below` them take, by their heights.
#let page-count(rules, below) = {
  if rules + below <= height { return 1 }
  if rules <= height and below <= height { return 2 }
  calc.ceil((rules + below) / height + break-loss)
}

// Returns how a game of these `heights` is set under an opening of height `over`: on how many
// `pages`, whether it `has-tip`, and the `gap` between its parts.
#let game-fit(heights, over) = {
  let rules = over + heights.rules
  let pages = page-count(rules, heights.example)
  let has-tip = pages > 2 or page-count(rules, heights.example + heights.tip) == pages

  let spare = height - rules - heights.example - if has-tip { heights.tip } else { 0pt }
  let added = calc.max(0pt, calc.min(spare / 3, most-added-gap))
  (pages: pages, has-tip: has-tip, gap: part-gap + added)
}

// Sets the game whose parts `make-parts()` returns, under the `opening` of its chapter, if any.
// Unless its `heights` are given, it is measured. `note(heights)` may write them down.
#let fitted-game(make-parts, opening, heights: none, note: _ => none) = block(width: 100%, context {
  let parts = make-parts()
  let heights = if heights == none { part-heights(parts) } else { heights }
  let fit = game-fit(heights, opening-height(opening))

  note(heights)
  opening
  parts.rules
  if parts.example != none { block(width: 100%, above: fit.gap, parts.example) }
  if parts.tip != none and fit.has-tip { block(width: 100%, above: fit.gap, parts.tip) }
})

// Returns the number of the page on which the first games begin. Call it in a `context`.
#let first-game-page() = query(<end-of-front-matter>).first().location().page() + 1

// Returns a chapter's `games` in an order that spares blank pages, and the `page` after them.
//
// A spread that would begin on a right-hand page changes places with the nearest game of one page.
// `pages(game, position)` counts the pages of a game. The first `page` is `none` if it is unknown.
#let spread-order(games, pages, page) = {
  let placed = ()
  let waiting = games
  while waiting != () {
    let position = placed.len()
    let is-spread = pages(waiting.first(), position) == 2
    let leaves-blank = is-spread and page != none and calc.odd(page)
    let filler = if leaves-blank { waiting.position(game => pages(game, position) == 1) }

    if leaves-blank and filler == none and position > 1 and pages(placed.last(), position) == 1 {
      placed.insert(position - 1, waiting.remove(0))
      page += 2
      continue
    }

    let game = waiting.remove(if filler == none { 0 } else { filler })
    let count = pages(game, position)
    placed.push(game)
    // Only whether a page is left or right matters, and after a spread that is known.
    if count == 2 { page = 0 } else if page != none { page += count }
  }
  (games: placed, page: page)
}

// Sets the games chapter by chapter, in the chosen layout, over feet that name them.
#import "compact.typ": columns-count, game-entry
#import "fitting.typ": fitted-foot
#import "measures.typ": book, game-at
#import "page.typ": chapter-titles, is-compact, making, margins, parts, place-of, titles, width
#import "prose.typ": chapter-head
#import "spreads.typ": first-game-page, game-fits, spread-order
#import "parallel.typ"
#import "sequential.typ"

// The module whose `game-page` sets a game on pages of its own.
#let paged = if making.layout == "parallel" { parallel } else { sequential }

// A title opens its page if it stands within this distance of both margins.
#let corner-tolerance = 2mm

// These are all that this file needs of the booklet's data.
#let all-chapters = book.chapters
#let game-count = book.games.len()
#let keeps-order = book.keeps_order

// Returns the positions of the games that are on this compact page. Call it in a `context`.
#let games-on-page(langs) = {
  let start(game) = locate(place-of(langs.first(), game)).position()
  let page = here().page()
  let games = all-chapters.map(chapter => chapter.games).flatten()
  let earlier = games.filter(game => start(game).page < page)
  let beginning = games.filter(game => start(game).page == page)
  if earlier == () { return beginning }

  let opens-page(game) = {
    let (x, y) = start(game)
    y < margins.top + corner-tolerance and x < margins.inside + corner-tolerance
  }
  if beginning.any(opens-page) { beginning } else { (earlier.last(), ..beginning) }
}

// Sets the foot of a compact page, which names as many of its games as it can, after their chapter.
#let compact-foot(langs) = context {
  let games = games-on-page(langs)
  if games == () { return }

  let chapter = all-chapters.find(chapter => games.first() in chapter.games)
  let running = chapter-titles(chapter, langs.slice(0, 1))
  let own = games.map(game => titles(game-at(game), langs).first())
  let is-one-chapter = games.all(game => game in chapter.games)
  fitted-foot(if is-one-chapter { running + own } else { own }, own, own.slice(0, 1), running)
}

// Sets the games so that they run on in columns, as their chapters do.
#let compact-chapters(langs) = {
  set page(columns: columns-count, footer: compact-foot(langs))
  for chapter in all-chapters {
    for (position, number) in chapter.games.enumerate() {
      let opening = if position == 0 { chapter-head(chapter, langs) }
      game-entry(game-at(number), langs, place-of(langs.first(), number), opening)
    }
  }
}

// Sets the foot of a game's pages. Its second page has no other title.
#let game-foot(chapter, number, langs) = {
  let running = chapter-titles(chapter, langs)
  let own = titles(game-at(number), langs)
  fitted-foot(running + own, running.slice(0, 1) + own, own, own.slice(0, 1), running)
}

// Sets the game at position `number` on pages of its own. Its `fit` is `none` if that is unknown.
#let paged-game(chapter, number, langs, opening, fit, in-spreads) = {
  let is-spread = in-spreads and fit != none and fit.pages == 2
  pagebreak(weak: true, to: if is-spread { "even" })
  set page(footer: game-foot(chapter, number, langs))

  // A game whose arguments stay as in the first pass is not laid out again.
  let known = if fit != none and not fit.has-tip { (fit: (has-tip: false)) }
  paged.game-page(game-at(number), langs, place-of(langs.first(), number), opening, ..known)
}

// Sets each game on pages of its own. With `in-spreads`, one of two begins on a left-hand page.
#let paged-chapters(langs, in-spreads, part-head) = context {
  let (fits, note) = game-fits(langs, game-count)
  let may-reorder = in-spreads and not keeps-order and none not in fits
  // Where a later part begins depends on the order in those before it, which might never settle.
  let next-page = if langs == parts.first() { first-game-page() }

  note
  for chapter in all-chapters {
    let opening = chapter-head(chapter, langs)
    if chapter == all-chapters.first() { opening = part-head + opening }
    let games = chapter.games
    if may-reorder {
      let opening-height = measure(opening, width: width).height
      (games: games, page: next-page) = spread-order(games, fits, opening-height, next-page)
    }

    set page(footer: fitted-foot(chapter-titles(chapter, langs)))
    for (position, number) in games.enumerate() {
      let own-opening = if position == 0 { opening }
      paged-game(chapter, number, langs, own-opening, fits.at(number), in-spreads)
    }
  }
}

// Sets all games in the languages `langs`. A `part-head` goes on the first game's page.
#let chapters(langs, in-spreads: true, part-head: none) = {
  if is-compact { compact-chapters(langs) } else { paged-chapters(langs, in-spreads, part-head) }
}

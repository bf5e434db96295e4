// Sets the games chapter by chapter, in the chosen layout, over feet that name them.
#import "compact.typ": columns-count, game-entry
#import "fitting.typ": fitted-foot
#import "measures.typ": book, game-at
#import "page.typ": chapter-titles, is-compact, making, margins, parts, place-of, titles
#import "prose.typ": chapter-head
#import "spreads.typ": first-game-page, fitted-game, game-fit, opening-height, spread-order
#import "parallel.typ"
#import "sequential.typ"

// The file that sets a game on pages of its own.
#let paged = if making.layout == "parallel" { parallel } else { sequential }

// A title opens its page if it stands less than this under the top margin.
#let top-tolerance = 2mm

// These are all that this file needs of the booklet's data.
#let all-chapters = book.chapters
#let keeps-order = book.at("keeps_order", default: true)

// Returns those of a compact chapter's `games` that are on this page. Call it in a `context`.
#let games-on-page(games, langs) = {
  let start(game) = locate(place-of(langs.first(), game)).position()
  let page = here().page()
  let earlier = games.filter(game => start(game).page < page)
  let beginning = games.filter(game => start(game).page == page)
  if earlier == () { return beginning }

  let opens-page(game) = {
    let (x, y) = start(game)
    y < margins.top + top-tolerance and x <= margins.inside + top-tolerance
  }
  if beginning.any(opens-page) { beginning } else { (earlier.last(), ..beginning) }
}

// Sets the foot of a compact page, which names as many of its games as it can.
#let compact-foot(chapter, langs) = context {
  let running = chapter-titles(chapter, langs.slice(0, 1))
  let own = games-on-page(chapter.games, langs).map(game => titles(game-at(game), langs).first())
  fitted-foot(running + own, own, own.slice(0, calc.min(own.len(), 1)), running)
}

// Sets the games so that they run on in columns.
#let compact-chapters(langs) = for chapter in all-chapters {
  set page(columns: columns-count, footer: compact-foot(chapter, langs))
  for (position, number) in chapter.games.enumerate() {
    let opening = if position == 0 { chapter-head(chapter, langs) }
    game-entry(game-at(number), langs, place-of(langs.first(), number), opening)
  }
}

// Sets the foot of a game's pages. Its second page has no other title.
#let game-foot(chapter, number, langs) = {
  let running = chapter-titles(chapter, langs)
  let own = titles(game-at(number), langs)
  fitted-foot(running + own, running.slice(0, 1) + own, own, own.slice(0, 1), running)
}

// Returns the label of the notes on the games' heights, in the part for `langs`.
#let heights-label(langs) = label("heights-" + str(langs.first()))

// Sets the game at position `number` of the booklet. Its `heights` are `none` in the first pass.
#let paged-game(number, langs, opening, heights) = {
  let target = place-of(langs.first(), number)
  // A layout that was exported from release 1 fits a game on its page by itself.
  if "game-parts" not in dictionary(paged) {
    return paged.game-page(game-at(number), langs, target, opening)
  }

  let note(heights) = [#metadata((str(number), heights))#heights-label(langs)]
  let make-parts() = paged.game-parts(game-at(number), langs, target)
  fitted-game(make-parts, opening, heights: heights, note: note)
}

// Sets each game on pages of its own. One of two pages begins on a left-hand page.
#let paged-chapters(langs) = context {
  let noted = query(heights-label(langs)).map(note => note.value).to-dict()
  // Where a later part begins depends on the order in those before it, which might never settle.
  let next-page = if noted.len() > 0 and langs == parts.first() { first-game-page() }

  for chapter in all-chapters {
    let opening = chapter-head(chapter, langs)
    let over-first = opening-height(opening)
    let pages(number, position) = if str(number) in noted {
      game-fit(noted.at(str(number)), if position == 0 { over-first } else { 0pt }).pages
    } else {
      1
    }

    let games = chapter.games
    if not keeps-order { (games: games, page: next-page) = spread-order(games, pages, next-page) }

    set page(footer: fitted-foot(chapter-titles(chapter, langs)))
    for (position, number) in games.enumerate() {
      pagebreak(weak: true, to: if pages(number, position) == 2 { "even" })
      set page(footer: game-foot(chapter, number, langs))
      let heights = noted.at(str(number), default: none)
      paged-game(number, langs, if position == 0 { opening }, heights)
    }
  }
}

// Sets all games in the languages `langs`.
#let chapters(langs) = if is-compact { compact-chapters(langs) } else { paged-chapters(langs) }

// The rule booklet, in all its layouts. This file has the order of its pages.
#import "booklet/compact.typ": columns-count, game-entry
#import "booklet/cover.typ": cover, credits, notes
#import "booklet/fitting.typ": fitted-foot, kept-whole
#import "booklet/lengths.typ": most-thin-games
#import "booklet/lists.typ": chooser, contents, general, index
#import "booklet/measures.typ": book, game-at, language, small-head, spoken
#import "booklet/page.typ": (
  chapter-titles, foot, height, is-compact, making, pages, parts, place-of, titled, titles, width,
  words,
)
#import "booklet/prose.typ": chapter-head
#import "theme.typ": setup
#import "booklet/parallel.typ"
#import "booklet/sequential.typ"

#show: setup.with(title: language(0).title, lang: language(0).lang)
#show: pages

// In a thin booklet, the lists share their pages.
#let is-thin = book.games.len() <= most-thin-games

// The space between two lists on one page.
#let apart = 10mm

// The function that sets one game in the chosen layout.
#let set-game = if is-compact {
  game-entry
} else if making.layout == "parallel" {
  parallel.game-page
} else {
  sequential.game-page
}

// Sets all games, chapter by chapter, in the languages `langs`.
#let chapters(langs) = for chapter in book.chapters {
  let running = chapter-titles(chapter, langs)
  set page(footer: fitted-foot(running, running.slice(0, 1)))
  set page(columns: columns-count) if is-compact

  for (nth, number) in chapter.games.enumerate() {
    let game = game-at(number)
    if not is-compact { pagebreak(weak: true) }
    // A long game's second page has no other title.
    let own = titles(game, langs)
    set page(footer: fitted-foot(running + own, own, running)) if making.layout == "sequential"
    let opening = if nth == 0 { chapter-head(chapter, langs) }
    set-game(game, langs, place-of(langs.first(), number), opening)
  }
}

// Sets pages that are about no game. Each of `sections` is a running head's word and the content.
#let matter(langs, ..sections) = if is-thin {
  set page(footer: foot(language(langs.first()).title))
  sections.pos().map(section => section.last()).join()
} else {
  for (name, body) in sections.pos() {
    let running = words(langs, name)
    page(footer: fitted-foot(running, running.slice(0, 1)), body)
  }
}

// Sets the index. A booklet that is not bound has no back cover, so its credits follow here.
#let closing() = {
  index(apart)
  if not making.bound { kept-whole(above: apart, credits(apart)) }
}

#cover()

#for langs in parts {
  let (lang, name) = language(langs.first())
  show: spoken.with(lang)

  let opening = if parts.len() > 1 {
    titled(1, ((lang, name),), block(below: 4mm, small-head(name)))
    block(sticky: true, height: 4mm)
  }
  matter(langs, ("contents", opening + contents(langs)), ("general", general(langs, apart)))

  chapters(langs)

  let lists = (("choose", chooser(langs, apart)),)
  if langs == parts.last() { lists.push(("index", closing())) }
  matter(langs, ..lists)
}

// Pages for notes fill the last sheet of a bound booklet, which has four pages to a sheet.
#if making.bound {
  pagebreak(weak: true)
  context {
    // The credits are measured, since counting them where they land would never settle.
    let needed = calc.ceil(measure(credits(0pt), width: width).height / height)
    for _ in range(calc.rem-euclid(1 - here().page() - needed, 4)) { notes() }

    // The back cover has no foot, but a page of credits before it has one.
    let footer = context if here().page() < counter(page).final().first() {
      let running = words(range(book.languages.len()), "credits")
      fitted-foot(running, running.slice(0, 1))
    }
    page(footer: footer, v(1fr) + credits(0pt))
  }
}

// The rule booklet, in all its layouts.
#import "booklet/lists.typ": *
#import "booklet/cover.typ": cover, credits, notes
#import "booklet/parallel.typ"
#import "booklet/sequential.typ"

#show: setup.with(title: language(0).title, lang: language(0).lang)
#show: pages

// In a thin booklet, the lists share their pages.
#let is-thin = book.games.len() <= 12
#let apart = 10mm

#let chapters(langs) = for chapter in book.chapters {
  let set-game = if is-compact { game-entry } else if making.layout == "parallel" { parallel.game-page } else {
    sequential.game-page
  }
  set page(footer: foot(joined(chapter-titles(chapter, langs))), columns: if is-compact { columns-count } else { 1 })
  for (nth, game) in chapter.games.enumerate() {
    if not is-compact { pagebreak(weak: true) }
    // A long game's second page has no other title.
    let running = joined(chapter-titles(chapter, langs) + titles(game-at(game), langs))
    set page(footer: foot(running)) if making.layout == "sequential"
    set-game(game-at(game), langs, place-of(langs.first(), game), if nth == 0 { chapter-head(chapter, langs) })
  }
}

// Pages that are about no game. Each of `sections` is a running head's word and the content.
#let matter(langs, ..sections) = if is-thin {
  set page(footer: foot(language(langs.first()).title))
  sections.pos().map(section => section.last()).join()
} else {
  for (name, body) in sections.pos() { page(footer: foot(word(langs, name)), body) }
}

#cover()

#for langs in parts {
  let (lang, name) = language(langs.first())
  set text(lang: lang.split("-").first()) if lang.split("-").first().len() < 4
  let opening = if parts.len() > 1 {
    titled(1, ((lang, name),), block(below: 4mm, small-head(name))) + block(sticky: true, height: 4mm)
  }
  matter(langs, ("contents", opening + contents(langs)), ("general", general(langs, apart)))
  chapters(langs)
  let is-last = langs == parts.last()
  let closing = if is-last {
    (("index", index(apart) + if not making.bound { block(above: apart, breakable: large, credits(apart)) }),)
  }
  matter(langs, ("choose", chooser(langs, apart)), ..closing)
}

#if making.bound {
  pagebreak(weak: true)
  context {
    // The credits are measured, since counting them where they land would never settle.
    let needed = calc.ceil(measure(credits(0pt), width: width).height / height)
    for _ in range(calc.rem-euclid(1 - here().page() - needed, 4)) { notes() }
    page(footer: none, v(1fr) + credits(0pt))
  }
}

// The rule booklet, in all its layouts. This file has the order of its pages.
#import "booklet/back-cover.typ": back-cover, credits-place, has-back-cover, rest-of-blurb
#import "booklet/chapters.typ": chapters
#import "booklet/cover.typ": cover, credits, notes
#import "booklet/fitting.typ": fitted-foot, kept-whole
#import "booklet/lengths.typ": most-thin-games
#import "booklet/lists.typ": chooser, contents, general, index
#import "booklet/measures.typ": book, language, small-head, spoken
#import "booklet/own-pages.typ": own-pages
#import "booklet/page.typ": foot, height, making, pages, parts, titled, width, words
#import "booklet/picture-cover.typ": has-cover-picture, picture-cover
#import "booklet/spreads.typ": end-of-front-matter
#import "theme.typ": setup

#show: setup.with(title: language(0).title, lang: language(0).lang)
#show: pages

// In a thin booklet, the lists share their pages.
#let is-thin = book.games.len() <= most-thin-games

// The space between two lists on one page.
#let apart = 10mm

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

// Returns the last sections. The credits are among them, unless they serve as the back cover.
#let closing() = {
  (("index", index(apart)),)
  if has-back-cover or not making.bound {
    (("credits", kept-whole(above: apart, credits-place + credits(apart))),)
  }
}

#if has-cover-picture { picture-cover() } else { cover() }

#for langs in parts {
  let (lang, name) = language(langs.first())
  show: spoken.with(lang)

  let opening = if parts.len() > 1 {
    titled(1, ((lang, name),), block(below: 4mm, small-head(name)))
    block(sticky: true, height: 4mm)
  }
  let general-rules = general(langs, apart) + end-of-front-matter
  let first = (("contents", opening + contents(langs)), ("general", general-rules))
  let front-pages = own-pages(langs, "front")
  if front-pages == none {
    matter(langs, ..first)
  } else {
    // The project's own pages come between the contents and the general rules.
    first.map(section => matter(langs, section)).join(front-pages)
  }

  chapters(langs)
  own-pages(langs, "back")

  let lists = (("choose", chooser(langs, apart)),)
  if langs == parts.last() { lists += closing() }
  matter(langs, ..lists)
}

// Pages for notes fill the last sheet of a bound booklet, which has four pages to a sheet.
#if has-back-cover {
  rest-of-blurb()
  pagebreak(weak: true)
  if making.bound {
    context for _ in range(calc.rem-euclid(-here().page(), 4)) { notes() }
  }
  back-cover()
} else if making.bound {
  pagebreak(weak: true)
  context {
    // The credits are measured, since counting them where they land would never settle.
    let needed = calc.ceil(measure(credits(0pt), width: width).height / height)
    for _ in range(calc.rem-euclid(1 - here().page() - needed, 4)) { notes() }

    // The last page has no foot, but a page of credits before it has one.
    let footer = context if here().page() < counter(page).final().first() {
      let running = words(range(book.languages.len()), "credits")
      fitted-foot(running, running.slice(0, 1))
    }
    page(footer: footer, v(1fr) + credits(0pt))
  }
}

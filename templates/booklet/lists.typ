// The contents, the general rules, the table for choosing a game, and the index.

// This passes names on to templates that were exported from release 1, which expect them here.
#import "compact.typ": *

// These are the names that this file itself uses.
#import "../theme.typ": grey, large, sans, sized, strokes
#import "compact.typ": run-in
#import "dice-count.typ": dice-count
#import "fitting.typ": rule-grade
#import "key.typ": sign-key
#import "measures.typ": book, described, game-at, language, sign, skill-dots, small-head, spoken, u
#import "own-pages.typ": own-entries
#import "page.typ": (
  all-langs, chapter-titles, depth, gutter, height, is-compact, is-wide, joined, page-head, page-of,
  parts, place-of, share, titles, width, word, words,
)
#import "prose.typ": dice-sign, side-by-side

// The type size of a list, and the number of its columns on a page.
#let list-size = 9pt
#let list-columns = calc.max(1, int((width + gutter) / (56 * u)))

// The width of a page number that stands alone, and that of each where a line has several.
#let folio-width = 5.5 * u
#let listed-folio-width = 7 * u

// Sets the page number of `target`. Its width is fixed, so that no list changes its length once the
// pages are known.
#let folio(target) = {
  let number = sans(list-size, page-of(target), weight: "semibold")
  box(width: folio-width, align(right, number))
}

// Sets a game's first title, and its others in grey.
#let first-of(titles) = {
  let (first, ..others) = titles.dedup(key: pair => pair.last())
  spoken(..first)
  if others != () { text(fill: grey, " · " + joined(others)) }
}

// Sets a line that links to `target`, and ends in its page number or else in `numbers`.
#let leads-to(target, body, numbers: none) = link(target, grid(
  columns: (1fr, auto),
  align: (left, right + bottom),
  pad(right: u, par(hanging-indent: 2.5 * u, body)),
  if numbers == none { folio(target) } else { numbers },
))

// A column needs this much more than its even share of a list, which breaks only between entries.
#let column-slack = 9 * u

// The height that a list's head takes from its first page.
#let list-head-room = 30 * u

// Sets a list in `count` columns of like length. Typst fills one column after another, so a list
// that ends on its first page is given just the height that it needs.
#let balanced(count, body) = context {
  if count == 1 { return body }

  let needed = measure(body, width: share(count)).height / count + column-slack
  if needed < height - list-head-room {
    block(height: needed, breakable: false, columns(count, body))
  } else {
    columns(count, body)
  }
}

// Sets a head within a list, such as a chapter's title or a letter.
#let list-head(body) = block(
  sticky: true,
  above: 3.6 * u,
  below: 1.8 * u,
  small-head(body, size: list-size + 0.5pt),
)

// Sets an entry of a list, with a line under it if it is `ruled`.
#let list-line(body, ruled: false) = block(
  above: if ruled { 0.8 * u } else { 1.7 * u },
  breakable: false,
  ..if ruled { (stroke: (bottom: strokes.thin), inset: (bottom: u)) },
  text(size: sized(list-size), body),
)

// Returns the label of the booklet's section `name`, in the part for `langs`.
#let section-place(langs, name) = label(name + "-" + str(langs.first()))

// Sets the head of a section of the booklet, which `contents` can lead to.
#let section-head(langs, name, level, above: 0pt) = {
  page-head(level, words(langs, name), above: above, target: section-place(langs, name))
}

// In the contents, each language has its own column if that is wider than this.
#let least-title-column = 50 * u

// Sets pairs with a column for each language, and `last` at the end of the line.
#let title-columns(pairs, last: none) = {
  let gaps = pairs.len() - 1
  grid(
    columns: (share(pairs.len()),) * gaps + (1fr, auto),
    column-gutter: (gutter,) * gaps + (0pt,),
    ..pairs.map(pair => spoken(..pair)),
    last,
  )
}

// Returns the page on which a game begins, or 0 in the first pass. Call it in a `context`.
#let first-page(langs, game) = {
  query(place-of(langs.first(), game)).map(title => title.location().page()).at(0, default: 0)
}

// Sets the entries of the contents for one chapter and its games, in the order of their pages.
#let chapter-contents(chapter, langs) = context {
  let has-columns = langs.len() > 1 and share(langs.len()) > least-title-column
  let heads = chapter-titles(chapter, langs)
  list-head(if has-columns { title-columns(heads) } else { joined(heads) })

  for game in chapter.games.sorted(key: first-page.with(langs)) {
    let target = place-of(langs.first(), game)
    let pairs = titles(game-at(game), langs)
    let entry = if has-columns {
      link(target, title-columns(pairs, last: folio(target)))
    } else {
      leads-to(target, first-of(pairs))
    }
    list-line(entry, ruled: true)
  }
}

// Sets the entry of the contents for the section `name`, which is in the part for `part`.
#let section-entry(langs, name, part) = {
  let title = text(weight: "semibold", word(langs, name))
  list-line(leads-to(section-place(part, name), title), ruled: true)
}

// Sets the entries of the contents for the project's own pages at `place`.
#let own-contents(langs, place) = for (titles, target) in own-entries(langs, place) {
  context {
    // The `booklet.typ` of release 1 has no such pages. In the first pass nothing can be found yet.
    let is-printed = query(target) != () or query(heading) == ()
    let title = text(weight: "semibold", joined(titles)) + [#metadata(none)<printed-pages-in-contents>]
    if is-printed { list-line(leads-to(target, title), ruled: true) }
  }
}

// Sets the contents of the part for `langs`.
#let contents(langs) = {
  section-head(langs, "contents", 1 + depth)
  balanced(if langs.len() > 1 { 1 } else { list-columns }, {
    own-contents(langs, "front")
    section-entry(langs, "general", langs)
    for chapter in book.chapters { chapter-contents(chapter, langs) }
    v(3 * u)
    own-contents(langs, "back")
    section-entry(langs, "choose", langs)
    section-entry(langs, "index", all-langs)
    // The credits have a place to lead to only where there is a back cover.
    context if query(section-place(all-langs, "credits")) != () {
      section-entry(langs, "credits", all-langs)
    }
  })
}

// Sets the key, which says what the booklet's signs mean.
#let legend = sign-key

// Sets the rules that hold for all games, and the key, with the space `above` over them.
#let general(langs, above) = context {
  section-head(langs, "general", 1 + depth, above: above)

  let all = langs.map(lang => (language(lang).lang, language(lang).general))
  if is-compact {
    for (lang, sections) in all { run-in(lang, none, sections) }
  } else {
    side-by-side(all, rule-grade)
  }
  legend(langs)
}

// Returns the key by which the game at position `nth` is sorted: its minutes, and then its skill.
#let chooser-rank(nth) = {
  let (minutes, skill) = game-at(nth)
  (if minutes == none { calc.inf } else { minutes }, if skill == none { 0 } else { skill })
}

// Returns the widths of the columns for title, players, dice, minutes, age, skill and page.
#let chooser-columns() = {
  let unit = if large { u } else if is-wide { 1.3 * u } else { u }
  let page-units = if large { 10.5 } else { 9.5 }
  (1fr,) + (7.5, 6, 7, 8.5, 11, page-units).map(units => units * unit)
}

// If the facts leave a title less width than this, it gets a line of its own over them.
#let least-chooser-title = 30 * u
#let has-title-lines = width - chooser-columns().slice(1).sum() < least-chooser-title

// Returns a row's `cells` as they are, or with the title over the facts. The first column is then
// empty, and spans both lines to keep them on one page.
#let chooser-lines(cells) = if has-title-lines {
  let (title, ..facts) = cells
  let title-line = table.cell(colspan: facts.len(), align: left, stroke: (bottom: none), title)
  (table.cell(rowspan: 2, breakable: false, none), title-line, ..facts)
} else {
  cells
}

// Returns the heads of those columns.
#let chooser-header(langs) = {
  let signed(name, mark) = block(described(language(langs.first()).words.at(name), mark))
  let worded(name) = sans(8pt, joined(words(langs, name), by: linebreak()), weight: "bold")
  table.header(..chooser-lines((
    text(weight: "bold", word(langs, "game")),
    signed("players", sign("pawn")),
    signed("dice", dice-sign(5, side: 3.6 * u)),
    signed("minutes", sign("clock")),
    signed("age", sign("cake")),
    signed("skill", skill-dots(2)),
    worded("page"),
  )))
}

// Returns the cells of those columns for the game at position `nth`.
#let chooser-row(langs, nth) = {
  let game = game-at(nth)
  let target = place-of(langs.first(), nth)
  let skill = if game.skill != none {
    block(described(game.texts.at(langs.first()).facts.skill, skill-dots(game.skill)))
  }
  (
    link(target, first-of(titles(game, langs))),
    game.players,
    if game.dice > 0 { context dice-count(game, text.size) } else { "–" },
    if game.minutes != none { str(game.minutes) },
    if game.age != none { str(game.age) + "+" },
    skill,
    text(weight: "semibold", page-of(target)),
  )
}

// Sets the table for choosing a game, with the space `above` over it. The quickest come first.
#let chooser(langs, above) = {
  section-head(langs, "choose", 1 + depth, above: above)

  let order = range(book.games.len()).sorted(key: chooser-rank)
  let columns = chooser-columns()
  let last = columns.len() - 1
  if has-title-lines { columns = (0pt,) + (1fr,) * last }
  let last-head-line = if has-title-lines { 1 } else { 0 }

  set text(size: sized(if is-wide { 9pt } else { 8.5pt }))
  table(
    columns: columns,
    align: (x, _) => horizon + if x == 0 { left } else if x == last { right } else { center },
    inset: (x: 0pt, y: if is-compact { 0.7 * u } else { u }),
    stroke: (_, y) => (bottom: if y == last-head-line { 0.8pt } else { strokes.thin }),
    chooser-header(langs),
    ..order.map(nth => chooser-lines(chooser-row(langs, nth))).flatten(),
  )
}

// Sets a title in the index. In the sequential layout, it leads to the game in each language that
// calls it so.
#let index-entry(entry) = {
  let langs = if parts.len() > 1 { entry.languages } else { (0,) }
  let targets = langs.map(first => place-of(first, entry.game))
  let numbers = if targets.len() > 1 {
    let listed = sans(list-size, targets.map(page-of).join(", "), weight: "semibold")
    box(width: listed-folio-width * targets.len(), listed)
  }
  list-line(leads-to(targets.first(), spoken(entry.lang, entry.title), numbers: numbers))
}

// Sets the index of all titles, with the space `above` over it.
#let index(above) = {
  // Lines that have one page number are short, so a further column may fit.
  let has-further-column = not large and parts.len() == 1 and width > 115mm
  let count = if has-further-column { list-columns + 1 } else { list-columns }

  section-head(all-langs, "index", 1, above: above)
  balanced(count, for letter in book.index {
    list-head(letter.letter)
    for entry in letter.titles { index-entry(entry) }
  })
}

// Contents, general rules, the table for choosing a game, and the index.
#import "compact.typ": *

#let list-size = if is-wide { 9.5pt } else { 9pt }
#let list-columns = calc.max(1, int((width + gutter) / (56 * u)))

// A line that leads to a page.
#let leads-to(target, body, numbers: none) = link(target, grid(
  columns: (1fr, auto),
  align: (left, right + bottom),
  pad(right: u, par(hanging-indent: 2.5 * u, body)),
  if numbers == none { box(width: 5.5 * u, sans(list-size, page-of(target), weight: "semibold")) } else { numbers },
))

// Typst fills one column after another, so a list that ends on its first page is given just the height that it needs.
#let balanced(count, body) = context {
  let needed = measure(body, width: share(count)).height / count + 9 * u
  if count == 1 { body } else if needed < height - 30 * u { block(height: needed, breakable: false, columns(count, body)) } else { columns(count, body) }
}

#let list-head(body) = block(sticky: true, above: 4.4 * u, below: 2.2 * u, small-head(body, size: list-size + 0.5pt))
#let list-line(body) = block(above: 1.75 * u, breakable: false, text(size: sized(list-size), body))

// The head of a section of the booklet, which `contents` can lead to.
#let section-place(langs, name) = label(name + "-" + str(langs.first()))
#let section-head(langs, name, level, above: 0pt) = {
  page-head(level, words(langs, name), above: above, target: section-place(langs, name))
}

#let contents(langs) = {
  section-head(langs, "contents", 1 + depth)
  let line(target, body) = list-line(leads-to(target, body))
  let section(langs-there, name) = line(section-place(langs-there, name), text(weight: "semibold", word(langs, name)))
  balanced(if langs.len() > 1 { calc.max(1, int(width / (85 * u))) } else { list-columns }, {
    section(langs, "general")
    for chapter in book.chapters {
      list-head(joined(chapter-titles(chapter, langs)))
      for game in chapter.games {
        let (first, ..others) = titles(book.games.at(game), langs).dedup(key: pair => pair.last())
        line(place-of(langs.first(), game), joined((first,)) + if others != () { text(fill: grey, " · " + joined(others)) })
      }
    }
    v(3 * u)
    section(langs, "choose")
    section(all-langs, "index")
  })
}

#let legend(langs) = {
  let die(..look) = thrown((face: ((die: 5),), picked: false, held: false, grey: false, ..look.named()), 4 * u, secret: look.pos() != ())
  let signs = (
    players: icon("pawn", size: 4 * u), minutes: icon("clock", size: 4 * u),
    skill_1: luck(1, size: 2.2 * u), skill_2: luck(2, size: 2.2 * u), skill_3: luck(3, size: 2.2 * u),
    picked: die(picked: true), held: die(held: true), secret: die(true), choice: bubble(((text: "3"),), 5 * u),
    counters: icon("counter", size: 4 * u), total: icon("sum", size: 3.4 * u), setup: icon("flag", size: 4 * u),
    wins: icon("crown", size: 4 * u, paint: red), loses: icon("cross", size: 3 * u, paint: red),
  ) + if is-compact { (:) } else { (mean: sans(10pt, "Ø"), about: sans(10pt, "≈")) }
  let count = if langs.len() > 1 { calc.max(1, int(width / (56 * u)) - int(is-wide)) } else { list-columns }
  block(sticky: true, above: 6mm, below: 2.6mm, small-head(word(langs, "signs")))
  grid(columns: (8 * u, 1fr) * count, column-gutter: 2 * u, row-gutter: 1.5 * u, align: (center + horizon, left + horizon), ..signs.pairs().map(((name, mark)) => {
    (pdf.artifact(block(height: 4.2 * u, align(horizon, mark))), sans(8.5pt, word(langs, name)))
  }).flatten())
}

#let general(langs, above) = context {
  section-head(langs, "general", 1 + depth, above: above)
  let all = langs.map(lang => (book.languages.at(lang).lang, book.languages.at(lang).general))
  if is-compact {
    for (lang, sections) in all { run-in(lang, sections, before: if all.len() > 1 { tag(lang) + "\u{a0} " }) }
  } else { side-by-side(all, grades.at(if is-wide { 0 } else { 1 })) }
  legend(langs)
}

// The quickest games come first.
#let chooser(langs, above) = {
  section-head(langs, "choose", 1 + depth, above: above)
  let order = range(book.games.len()).sorted(key: nth => {
    let game = book.games.at(nth)
    (if game.minutes == none { calc.inf } else { game.minutes }, if game.skill == none { 0 } else { game.skill })
  })
  let head(name, mark) = described(book.languages.at(langs.first()).words.at(name), mark)
  let row(nth) = {
    let game = book.games.at(nth)
    let target = place-of(langs.first(), nth)
    let (first, ..others) = titles(game, langs).dedup(key: pair => pair.last())
    (
      link(target, joined((first,)) + if others != () { text(fill: grey, " · " + joined(others)) }),
      game.players,
      if game.dice > 0 { str(game.dice) } else { "–" },
      if game.minutes != none { str(game.minutes) },
      if game.age != none { str(game.age) + "+" },
      if game.skill != none { described(game.texts.at(langs.first()).facts.skill, skill-dots(game.skill)) },
      text(weight: "semibold", page-of(target)),
    )
  }
  set text(size: sized(if is-wide { 9pt } else { 8.5pt }))
  let narrow = if is-wide and not large { 1.3 * u } else if large { 0.85 * u } else { u }
  table(
    columns: (1fr, 7.5 * narrow, 6 * narrow, 7 * narrow, 8.5 * narrow, 11 * narrow, 9.5 * narrow),
    align: (x, _) => horizon + if x == 0 { left } else if x == 6 { right } else { center },
    inset: (x: 0pt, y: if is-wide { 1.25 * u } else { 1.05 * u }),
    stroke: (_, y) => (bottom: if y == 0 { 0.8pt } else { strokes.thin }),
    table.header(
      text(weight: "bold", word(langs, "game")),
      head("players", sign("pawn")), head("dice", dice-sign(5, side: 3.6 * u)), head("minutes", sign("clock")),
      sans(8pt, joined(words(langs, "age"), by: linebreak()), weight: "bold"), head("skill", skill-dots(2)),
      sans(8pt, joined(words(langs, "page"), by: linebreak()), weight: "bold"),
    ),
    ..order.map(row).flatten(),
  )
}

// In the sequential layout, a title leads to the game in each language that calls it so.
#let index(above) = {
  section-head(all-langs, "index", 1, above: above)
  balanced(list-columns + int(not is-wide and not large and parts.len() == 1 and width > 115mm), for letter in book.index {
    list-head(letter.letter)
    for entry in letter.titles {
      let targets = if parts.len() > 1 { entry.languages } else { (0,) }.map(first => place-of(first, entry.game))
      let numbers = if targets.len() > 1 { box(width: 7 * u * targets.len(), sans(list-size, targets.map(page-of).join(", "), weight: "semibold")) }
      list-line(leads-to(targets.first(), spoken(entry.lang, entry.title), numbers: numbers))
    }
  })
}

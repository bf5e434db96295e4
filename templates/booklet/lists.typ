// Contents, general rules, the table for choosing a game, and the index.
#import "compact.typ": *

#let list-size = 9pt
#let list-columns = calc.max(1, int((width + gutter) / (56 * u)))

// Its width is fixed, so that no list changes its length once the pages are known.
#let folio(target) = box(width: 5.5 * u, align(right, sans(list-size, page-of(target), weight: "semibold")))

// A game's first title, and its others in grey.
#let first-of(titles) = {
  let (first, ..others) = titles.dedup(key: pair => pair.last())
  spoken(..first) + if others != () { text(fill: grey, " · " + joined(others)) }
}

// A line that leads to a page.
#let leads-to(target, body, numbers: none) = link(target, grid(
  columns: (1fr, auto),
  align: (left, right + bottom),
  pad(right: u, par(hanging-indent: 2.5 * u, body)), if numbers == none { folio(target) } else { numbers },
))

// Typst fills one column after another, so a list that ends on its first page is given just the height that it needs.
#let balanced(count, body) = context {
  let needed = measure(body, width: share(count)).height / count + 9 * u
  if count == 1 { body } else if needed < height - 30 * u {
    block(height: needed, breakable: false, columns(count, body))
  } else { columns(count, body) }
}

#let list-head(body) = block(sticky: true, above: 3.6 * u, below: 1.8 * u, small-head(body, size: list-size + 0.5pt))
#let list-line(body, ruled: false) = block(
  above: if ruled { 0.8 * u } else { 1.7 * u },
  breakable: false,
  ..if ruled { (stroke: (bottom: strokes.thin), inset: (bottom: u)) },
  text(size: sized(list-size), body),
)

// The head of a section of the booklet, which `contents` can lead to.
#let section-place(langs, name) = label(name + "-" + str(langs.first()))
#let section-head(langs, name, level, above: 0pt) = {
  page-head(level, words(langs, name), above: above, target: section-place(langs, name))
}

#let contents(langs) = {
  section-head(langs, "contents", 1 + depth)
  let line(target, body) = list-line(leads-to(target, body), ruled: true)
  let section(langs-there, name) = line(section-place(langs-there, name), text(weight: "semibold", word(langs, name)))
  // Where there is room, each language has its column.
  let is-level = langs.len() > 1 and share(langs.len()) > 50 * u
  let level(pairs, last: none) = grid(columns: (share(langs.len()),) * (langs.len() - 1) + (1fr, auto), column-gutter: (
      gutter,
    )
      * (langs.len() - 1)
      + (0pt,), ..pairs.map(pair => spoken(..pair)), last)
  balanced(
    if langs.len() > 1 { 1 } else { list-columns },
    {
      section(langs, "general")
      for chapter in book.chapters {
        list-head(if is-level { level(chapter-titles(chapter, langs)) } else { joined(chapter-titles(chapter, langs)) })
        for game in chapter.games {
          let (target, all) = (place-of(langs.first(), game), titles(game-at(game), langs))
          if is-level { list-line(link(target, level(all, last: folio(target))), ruled: true) } else {
            line(target, first-of(all))
          }
        }
      }
      v(3 * u)
      section(langs, "choose")
      section(all-langs, "index")
    },
  )
}

#let legend(langs) = {
  let die(..look) = thrown(
    (face: ((die: 5),), picked: false, held: false, grey: false, ..look.named()),
    4 * u,
    secret: look.pos() != (),
  )
  let signs = (
    (
      players: icon("pawn", size: 4 * u),
      minutes: icon("clock", size: 4 * u),
      skill_1: luck(1, size: 2.2 * u),
      skill_2: luck(2, size: 2.2 * u),
      skill_3: luck(3, size: 2.2 * u),
      picked: die(picked: true),
      held: die(held: true),
      secret: die(true),
      choice: bubble(((text: "3"),), 5 * u),
      counters: icon("counter", size: 4 * u),
      total: icon("sum", size: 3.4 * u),
      setup: icon("flag", size: 4 * u),
      wins: icon("crown", size: 4 * u, paint: red),
      loses: icon("cross", size: 3 * u, paint: red),
    )
      + if is-compact { (:) } else { (mean: sans(10pt, "Ø"), about: sans(10pt, "≈")) }
  )
  let count = if langs.len() > 1 { calc.max(1, int(width / (85 * u))) } else { list-columns }
  block(sticky: true, above: 6mm, below: 2.6mm, small-head(word(langs, "signs")))
  block(breakable: large or height < 170mm, grid(columns: (8 * u, 1fr) * count, column-gutter: 2
      * u, row-gutter: if langs.len() > 1 and count > 1 { 2 * u } else { u }, align: (
      center + horizon,
      left + horizon,
    ), ..signs
      .pairs()
      .map(((name, mark)) => {
        (pdf.artifact(block(height: 4.2 * u, align(horizon, mark))), sans(8.5pt, word(langs, name)))
      })
      .flatten()))
}

#let general(langs, above) = context {
  section-head(langs, "general", 1 + depth, above: above)
  let all = langs.map(lang => (language(lang).lang, language(lang).general))
  if is-compact {
    for (lang, sections) in all { run-in(lang, none, sections) }
  } else { side-by-side(all, grades.at(if is-wide and book.games.len() > 12 { 0 } else { 2 })) }
  legend(langs)
}

// The quickest games come first.
#let chooser(langs, above) = {
  section-head(langs, "choose", 1 + depth, above: above)
  let order = range(book.games.len()).sorted(key: nth => {
    let game = game-at(nth)
    (if game.minutes == none { calc.inf } else { game.minutes }, if game.skill == none { 0 } else { game.skill })
  })
  let head(name, mark) = described(language(langs.first()).words.at(name), mark)
  let row(nth) = {
    let game = game-at(nth)
    let target = place-of(langs.first(), nth)
    (
      link(target, first-of(titles(game, langs))),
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
    columns: (
      1fr,
      7.5 * narrow,
      6 * narrow,
      7 * narrow,
      8.5 * narrow,
      11 * narrow,
      if large { 12 } else { 9.5 } * narrow,
    ),
    align: (x, _) => horizon + if x == 0 { left } else if x == 6 { right } else { center },
    inset: (x: 0pt, y: if is-wide { u } else { 1.05 * u }),
    stroke: (_, y) => (bottom: if y == 0 { 0.8pt } else { strokes.thin }),
    table.header(
      text(weight: "bold", word(langs, "game")),
      head("players", sign("pawn")),
      head("dice", dice-sign(5, side: 3.6 * u)),
      head("minutes", sign("clock")),
      sans(8pt, joined(words(langs, "age"), by: linebreak()), weight: "bold"),
      head("skill", skill-dots(2)),
      sans(8pt, joined(words(langs, "page"), by: linebreak()), weight: "bold"),
    ),
    ..order.map(row).flatten(),
  )
}

// In the sequential layout, a title leads to the game in each language that calls it so.
#let index(above) = {
  section-head(all-langs, "index", 1, above: above)
  balanced(list-columns + int(not large and parts.len() == 1 and width > 115mm), for letter in book.index {
    list-head(letter.letter)
    for entry in letter.titles {
      let targets = if parts.len() > 1 { entry.languages } else { (0,) }.map(first => place-of(first, entry.game))
      let numbers = if targets.len() > 1 {
        box(width: 7 * u * targets.len(), sans(list-size, targets.map(page-of).join(", "), weight: "semibold"))
      }
      list-line(leads-to(targets.first(), spoken(entry.lang, entry.title), numbers: numbers))
    }
  })
}

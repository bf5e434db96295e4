// Rule text and the fact strip.
#import "page.typ": *

// Type for rules, from roomy to tight: a game takes the first in which it fits its page.
#let grades = ((10.5pt, 1.33), (10pt, 1.28), (9.5pt, 1.25), (9pt, 1.22))

// A narrow column takes the narrower face, and hyphens.
#let prose(paragraphs, grade, narrow: false) = {
  let (size, pitch) = grade
  set text(font: if narrow { fonts.sans } else { fonts.serif }, size: sized(size), hyphenate: narrow)
  set par(leading: leading(pitch), spacing: leading(pitch + 0.22))
  passages(paragraphs)
}

#let section-gap(grade) = sized(grade.first()) * (2 * grade.last() - 1.4)

// One language, with its heads in the margin. A head that is too wide for that leads its text.
#let with-side-heads(lang, sections, grade) = spoken(lang, {
  let needed(section) = calc.max(..section.head.split(" ").map(part => {
    measure(small-head(part, size: grade.first())).width + 2mm
  }))
  let widths = sections.map(needed).filter(width => width <= 25.5mm)
  let side = if large { 0pt } else if is-wide { 32mm } else { calc.max(20mm, ..widths) }
  for (nth, section) in sections.enumerate() {
    let head = small-head(section.head, size: grade.first())
    let fits = needed(section) <= side
    block(
      above: if nth > 0 { section-gap(grade) } else { 0pt },
      if fits {
        grid(
          columns: (side, 1fr),
          pad(right: 0.8mm, head), prose(section.paragraphs, grade),
        )
      } else {
        block(sticky: true, below: leading(grade.last()).em * sized(grade.first()), head)
        pad(left: side, prose(section.paragraphs, grade))
      },
    )
  }
})

// How many languages a page holds side by side.
#let languages-across(count) = {
  let most = calc.max(1, int((width + gutter) / (if large { 85mm } else { 40mm })))
  calc.ceil(count / calc.ceil(count / most))
}

// Languages in columns, whose sections start level. `all` holds (language, sections) pairs.
#let side-by-side(all, grade) = {
  let count = languages-across(all.len())
  let narrow = share(count) < 50mm
  let grade = if narrow { (calc.min(grade.first(), 9.5pt), 1.22) } else { grade }
  for (band, group) in all.chunks(count).enumerate() {
    if band > 0 { across(strokes.thin, above: 4mm, below: 4mm) }
    if count == 1 {
      if all.len() > 1 { block(sticky: true, below: 3mm, tag(group.first().first())) }
      with-side-heads(..group.first(), grade)
      continue
    }
    for nth in range(calc.max(..group.map(((_, sections)) => sections.len()))) {
      let row(cell) = grid(columns: (share(count),) * count, column-gutter: gutter, ..group.map(((lang, sections)) => {
          if nth < sections.len() { spoken(lang, cell(sections.at(nth))) }
        }))
      let below = leading(grade.last()).em * sized(grade.first())
      block(
        sticky: true,
        above: if nth > 0 { section-gap(grade) + 0.8mm } else { 0pt },
        below: below,
        row(section => small-head(section.head, size: grade.first())),
      )
      row(section => prose(section.paragraphs, grade, narrow: narrow))
    }
  }
}

#let dice-sign(count, size: 9pt, side: 4 * u) = level(side, side, die(calc.min(count, 6), size: side), size: size)

// Players, dice, minutes, age and skill. One language gets words; several share numbers.
#let fact-strip(game, langs, size: 9pt, skill-words: true) = {
  let facts = game.texts.at(langs.first()).facts
  let worded = langs.len() == 1 and skill-words
  let fact(mark, words) = box(mark + h(1.1 * u) + sans(size, words, weight: "semibold"))
  let side = if skill-words { 4 * u } else { 3.2 * u }
  let all = (
    fact(sign("pawn", size: size, side: side), if worded { facts.players } else { game.players }),
    if game.dice > 0 {
      fact(dice-sign(game.dice, size: size, side: side), if worded { facts.dice } else { "×" + str(game.dice) })
    },
    if game.minutes != none {
      fact(sign("clock", size: size, side: side), if worded { facts.minutes } else { str(game.minutes) + " min" })
    },
    if game.age != none and worded { box(sans(size, facts.age, weight: "semibold")) },
  ).filter(fact => fact != none)
  set par(leading: 2.6 * u)
  all.join(h(if worded { 1fr } else if skill-words and is-wide { 8mm } else { 3 * u }) + h(1.5 * u, weak: true))
  if game.skill != none {
    h(1fr) + h(1.5 * u, weak: true)
    let said = if skill-words and (worded or is-wide and not large) {
      (
        h(1.4 * u)
          + sans(size, word(langs, "skill_" + str(game.skill)), weight: if worded { "semibold" } else { "regular" })
      )
    }
    box(skill-dots(game.skill, size: size) + said)
  }
}

#let house-rule(game, langs) = if game.texts.first().house_rule != none {
  block(sticky: true, above: 2.6mm, sans(
    9pt,
    joined(langs.map(lang => (game.texts.at(lang).lang, game.texts.at(lang).house_rule))),
    weight: "bold",
    fill: red,
  ))
}

// A cell for each language, side by side as far as there is room.
#let in-columns(langs, cell) = {
  let count = languages-across(langs.len())
  grid(columns: (share(count),) * count, column-gutter: gutter, row-gutter: roomy(3mm), ..langs.map(cell))
}

// What is needed beside dice.
#let equipment(game, lang) = spoken(language(lang).lang, sans(
  9pt,
  text(weight: "semibold", language(lang).words.equipment + "\u{a0} ") + game.texts.at(lang).facts.equipment,
  fill: grey,
))

// The lines round the fact strip.
#let facts-block(game, langs) = {
  across(strokes.heavy, above: 3 * u, below: 3 * u)
  block(sticky: true, width: 100%, spoken(game.texts.at(langs.first()).lang, fact-strip(game, langs)))
  across(strokes.thin, above: 2.9 * u)
  if game.texts.first().facts.equipment != none {
    block(sticky: true, above: 2.2 * u, in-columns(langs, lang => equipment(game, lang)))
  }
  house-rule(game, langs)
}

// Opens a chapter, over its first game.
#let chapter-head(chapter, langs) = {
  let pairs = chapter-titles(chapter, langs)
  let paint = if ink { black } else { white }
  let look = if ink { (stroke: 0.8pt) } else { (fill: red) }
  titled(1 + depth, pairs, block(width: 100%, inset: (x: 2mm, y: 1.9mm), ..look, sans(
    10.5pt,
    joined(pairs),
    weight: "bold",
    fill: paint,
  )))
  block(sticky: true, height: if is-compact { 0pt } else { 4mm })
}

// The first of several ways to set a game that fits into `room`, with the room that it leaves; else the last.
// A way is a grade of type, a function that gives the figures, and the least share of their first height that they take.
#let first-fitting(room, rules, ways) = {
  let high(body) = measure(body, width: width).height
  let (texts, drawings) = (none, none)
  for (nth, (grade, figures, least)) in ways.slice(0, -1).enumerate() {
    let (size, pitch) = grades.at(grade).zip(grades.first()).map(((own, first)) => own / first)
    if texts != none and size * size * pitch * texts + least * drawings > room { continue }
    let heights = (if grade == 0 and texts != none { texts } else { high(rules(grades.at(grade))) }, high(figures()))
    if texts == none { (texts, drawings) = heights }
    if heights.sum() <= room { return (nth, room - heights.sum()) }
  }
  (ways.len() - 1, none)
}

// A game on one page if it can be, and else running on. Call it in a `context`.
#let fitted(target, head, rules, ways, at-foot: false) = {
  // Measuring is what takes the time, so Typst's later passes look up what its first found.
  let note = label(str(target) + "-fit")
  let known = query(note)
  let (nth, spare) = if known != () { known.first().value } else {
    first-fitting(height - measure(head, width: width).height - 6mm, rules, ways)
  }
  let (grade, figures, _) = ways.at(nth)
  head
  [#metadata((nth, spare))#note]
  rules(grades.at(grade))
  if spare == none { v(6mm, weak: true) } else {
    v(5mm + if at-foot and spare < 45mm { spare } else { calc.min(spare, 4mm) })
  }
  figures()
}

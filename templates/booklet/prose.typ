// Sets a game's rule text and its fact strip.

// These pass names on to templates that were exported from release 1, which expect them here.
#import "page.typ": *
#import "release-1/fitting.typ": first-fitting, fitted, grades

// These are the names that this file itself uses.
#import "../icons.typ": die
#import "../theme.typ": fonts, grey, ink, large, leading, red, roomy, sans, sized, strokes
#import "dice-count.typ": dice-count
#import "lengths.typ": tight-pitch
#import "measures.typ": language, level, passages, sign, skill-dots, small-head, spoken, u
#import "page.typ": (
  across, chapter-titles, depth, gutter, is-compact, is-wide, joined, share, tag, titled, width,
  word,
)

// Throughout this file, a `grade` is a size of type and the distance between baselines as a share
// of it.

// The width of the side heads on a wide page. On another, they get what they need within limits.
#let side-head-width = (wide: 32mm, least: 20mm, most: 25.5mm)

// The least distance from the start of one language's column to that of the next.
#let least-language-pitch = if large { 85mm } else { 40mm }

// A column that is narrower than this is set as `narrow`, in type of at most `most-narrow-size`.
#let narrow-column = 50mm
#let most-narrow-size = 9.5pt

// Sets paragraphs of rule text. A `narrow` column takes the narrower face, and hyphens.
#let prose(paragraphs, grade, narrow: false) = {
  let (size, pitch) = grade
  let font = if narrow { fonts.sans } else { fonts.serif }
  set text(font: font, size: sized(size), hyphenate: narrow)
  set par(leading: leading(pitch), spacing: leading(pitch + 0.22))
  passages(paragraphs)
}

// Returns the space between two sections of the rules.
#let section-gap(grade) = {
  let (size, pitch) = grade
  sized(size) * (2 * pitch - 1.4)
}

// Returns the space between two lines of the rules, which is also that under a section's head.
#let line-gap((size, pitch)) = leading(pitch).em * sized(size)

// Returns the width of the margin that a head needs, with each of its words whole.
#let side-head-room(head, size) = {
  calc.max(..head.split(" ").map(part => measure(small-head(part, size: size)).width + 2mm))
}

// Sets one language, with its heads in the margin. A head that is too wide for that leads its text.
#let with-side-heads(lang, sections, grade) = spoken(lang, {
  let (size, _) = grade
  let rooms = sections.map(section => side-head-room(section.head, size))
  let side = if large {
    0pt
  } else if is-wide {
    side-head-width.wide
  } else {
    calc.max(side-head-width.least, ..rooms.filter(room => room <= side-head-width.most))
  }

  for (nth, section) in sections.enumerate() {
    let head = small-head(section.head, size: size)
    let body = prose(section.paragraphs, grade)
    let both = if rooms.at(nth) <= side {
      grid(columns: (side, 1fr), pad(right: 0.8mm, head), body)
    } else {
      block(sticky: true, below: line-gap(grade), head)
      pad(left: side, body)
    }
    block(above: if nth > 0 { section-gap(grade) } else { 0pt }, both)
  }
})

// Returns how many of `count` languages stand side by side, so that all rows of them are alike.
#let languages-across(count) = {
  let most = calc.max(1, int((width + gutter) / least-language-pitch))
  calc.ceil(count / calc.ceil(count / most))
}

// Sets one row of languages in `count` columns, section by section, so that these start level.
#let level-sections(group, count, grade, narrow: false) = {
  let (size, _) = grade
  let row(cells) = grid(columns: (share(count),) * count, column-gutter: gutter, ..cells)

  for nth in range(calc.max(..group.map(((_, sections)) => sections.len()))) {
    let heads = group.map(((lang, sections)) => if nth < sections.len() {
      spoken(lang, small-head(sections.at(nth).head, size: size))
    })
    let bodies = group.map(((lang, sections)) => if nth < sections.len() {
      spoken(lang, prose(sections.at(nth).paragraphs, grade, narrow: narrow))
    })
    let above = if nth > 0 { section-gap(grade) + 0.8mm } else { 0pt }
    block(sticky: true, above: above, below: line-gap(grade), row(heads))
    row(bodies)
  }
}

// Sets languages in columns, whose sections start level. `all` holds (language, sections) pairs.
#let side-by-side(all, grade) = {
  let count = languages-across(all.len())
  let narrow = share(count) < narrow-column
  if narrow { grade = (calc.min(grade.first(), most-narrow-size), tight-pitch) }

  for (band, group) in all.chunks(count).enumerate() {
    if band > 0 { across(strokes.thin, above: 4mm, below: 4mm) }
    if count > 1 {
      level-sections(group, count, grade, narrow: narrow)
    } else {
      let (lang, sections) = group.first()
      if all.len() > 1 { block(sticky: true, below: 3mm, tag(lang)) }
      with-side-heads(lang, sections, grade)
    }
  }
}

// Puts a die that shows `count`, or at most six, into a line of type of `size`.
#let dice-sign(count, size: 9pt, side: 4 * u) = level(
  side,
  side,
  die(calc.min(count, 6), size: side),
  size: size,
)

// The least gap between two facts.
#let least-fact-gap = 1.5 * u

// Writes a game's minutes without words, with the number of players that they are for.
#let shared-minutes(game, size) = {
  str(game.minutes) + " min"
  if game.minutes_for != none {
    let pawn = sign("pawn", size: size, side: 0.9 * sized(size))
    text(weight: "regular", " (" + str(game.minutes_for) + pawn + ")")
  }
}

// Returns a game's players, dice, minutes and age, each after a sign of `side`. `worded` has them
// in one language's words, or is `none` for numbers that all languages can share.
#let fact-boxes(game, worded, size, side) = {
  let fact(mark, words) = box(mark + h(1.1 * u) + sans(size, words, weight: "semibold"))

  let players = if worded != none { worded.players } else { game.players }
  let boxes = (fact(sign("pawn", size: size, side: side), players),)
  if game.dice > 0 {
    let dice = if worded != none { worded.dice } else { "×" + dice-count(game, size) }
    boxes.push(fact(dice-sign(game.shared_dice + game.dice_each, size: size, side: side), dice))
  }
  if game.minutes != none {
    let minutes = if worded != none { worded.minutes } else { shared-minutes(game, size) }
    boxes.push(fact(sign("clock", size: size, side: side), minutes))
  }
  if game.age != none {
    let age = if worded != none { worded.age } else { str(game.age) + "+" }
    boxes.push(fact(sign("cake", size: size, side: side), age))
  }
  boxes
}

// Sets a game's players, dice, minutes, age and skill. One language gets words, and several share
// numbers. Without `skill-words` the strip is a tight one, of signs and numbers only.
#let fact-strip(game, langs, size: 9pt, skill-words: true) = {
  let is-worded = langs.len() == 1 and skill-words
  let worded = if is-worded { game.texts.at(langs.first()).facts }
  let side = if skill-words { 4 * u } else { 3.2 * u }
  let wordless-gap = if not skill-words { 0pt } else if is-wide { 8mm } else { 3 * u }
  let gap = if is-worded { 1fr } else { wordless-gap }

  set par(leading: 2.6 * u)
  fact-boxes(game, worded, size, side).join(h(gap) + h(least-fact-gap, weak: true))

  if game.skill != none {
    let said = if is-worded or (skill-words and is-wide and not large) {
      let weight = if is-worded { "semibold" } else { "regular" }
      h(1.4 * u) + sans(size, word(langs, "skill_" + str(game.skill)), weight: weight)
    }
    h(1fr) + h(least-fact-gap, weak: true)
    box(skill-dots(game.skill, size: size) + said)
  }
}

// Names the house rule, if the game is not played as the book has it.
#let house-rule(game, langs) = if game.texts.first().house_rule != none {
  let pairs = langs.map(lang => (game.texts.at(lang).lang, game.texts.at(lang).house_rule))
  block(sticky: true, above: 2.6mm, sans(9pt, joined(pairs), weight: "bold", fill: red))
}

// Sets `cell(lang)` for each language, side by side as far as there is room.
#let in-columns(langs, cell) = {
  let count = languages-across(langs.len())
  let columns = (share(count),) * count
  grid(columns: columns, column-gutter: gutter, row-gutter: roomy(3mm), ..langs.map(cell))
}

// Says what a game needs beside dice.
#let equipment(game, lang) = {
  let own = language(lang)
  let lead = text(weight: "semibold", own.words.equipment + "\u{a0} ")
  spoken(own.lang, sans(9pt, lead + game.texts.at(lang).facts.equipment, fill: grey))
}

// Sets the fact strip between its lines, over the equipment and any house rule.
#let facts-block(game, langs) = {
  // Facts in words only just fit the line of a narrow page.
  let size = if langs.len() == 1 and not is-wide { 8.5pt } else { 9pt }
  let strip = spoken(game.texts.at(langs.first()).lang, fact-strip(game, langs, size: size))
  across(strokes.heavy, above: 3 * u, below: 3 * u)
  block(sticky: true, width: 100%, strip)
  across(strokes.thin, above: 2.9 * u)

  if game.texts.first().facts.equipment != none {
    block(sticky: true, above: 2.2 * u, in-columns(langs, lang => equipment(game, lang)))
  }
  house-rule(game, langs)
}

// Sets the bar that opens a chapter, over its first game.
#let chapter-head(chapter, langs) = {
  let pairs = chapter-titles(chapter, langs)
  let title = sans(10.5pt, joined(pairs), weight: "bold", fill: if ink { black } else { white })
  let look = if ink { (stroke: 0.8pt) } else { (fill: red) }

  titled(1 + depth, pairs, block(width: 100%, inset: (x: 2mm, y: 1.9mm), ..look, title))
  block(sticky: true, height: if is-compact { 0pt } else { 4mm })
}

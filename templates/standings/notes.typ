// The notes under the ranking, which explain its rounds, its points and its ties. They measure, so
// call them in a `context`.
#import "../theme.typ": area, in-all, in-language, red, roomy, sans
#import "columns.typ": has-worded-heads, sign-for, tie-break-words, tie-breaks
#import "parts.typ": breakable, points, widest

// The gap over each part of the notes, and that between two of their columns.
#let part-gap = roomy(5.5mm)
#let column-gap = 6mm

// The gaps between two entries of a list, and between an entry's sign and its words.
#let entry-gap = roomy(2mm)
#let after-sign = roomy(2mm)

// The least width of a column of notes.
#let least-width = roomy(42mm)

// A list of more rounds than this gets the page's whole width.
#let most-rounds-in-a-column = 9

// Returns the width of each of `count` columns that share the page.
#let share-of-page(count) = (area.width - (count - 1) * column-gap) / count

// Returns how many of `count` columns have room beside each other.
#let columns-across(count) = {
  calc.clamp(int((area.width + column-gap) / (least-width + column-gap)), 1, count)
}

// Sets `parts` side by side, as far as they have room. Each is a function of its width.
#let side-by-side(parts, row-gap) = {
  let rows = calc.ceil(parts.len() / columns-across(parts.len()))
  let across = calc.ceil(parts.len() / rows)
  let width = share-of-page(across)
  grid(
    columns: (width,) * across,
    column-gutter: column-gap,
    row-gutter: row-gap,
    ..parts.map(part => part(width)),
  )
}

// Sets `body` under a heading, which has `words` in each language.
#let headed(words, body) = {
  let heading = sans(9.5pt, par(in-all(words)), weight: "bold", fill: red)
  block(sticky: true, below: roomy(2.6mm), heading)
  body
}

// Sets `entries`, each of which is a sign and its words in each language, in `width`.
#let entry-list(entries, width) = {
  let sign-width = widest(entries.map(entry => entry.first()))
  let room = width - sign-width - after-sign
  let plain = sans.with(9pt)
  let cells((sign, words)) = (
    grid.cell(breakable: false, sign),
    grid.cell(breakable: false, par(plain(breakable(in-all(words), room, plain)))),
  )
  grid(
    columns: (sign-width, room),
    column-gutter: after-sign,
    row-gutter: entry-gap,
    ..entries.map(cells).flatten(),
  )
}

// Sets a sign of a list.
#let bold-sign(words) = points(9pt, words, weight: "bold")

// Returns the entries that say which game each round has, or what each evening is called.
#let column-entries(standings) = {
  standings.columns.map(column => (bold-sign(str(column.number)), column.titles))
}

// Returns the heading of the list of rounds or evenings.
#let columns-heading(standings) = {
  if standings.is_season { standings.words.evenings } else { standings.words.rounds }
}

// Sets the list of rounds or evenings in one column.
#let short-column-list(standings, width) = {
  headed(columns-heading(standings), entry-list(column-entries(standings), width))
}

// Sets the list of rounds or evenings in as many columns as the page takes, in the first language.
#let long-column-list(standings) = {
  let entries = column-entries(standings).map(((sign, titles)) => (sign, titles.slice(0, 1)))
  let runs = entries.chunks(calc.ceil(entries.len() / columns-across(3)))
  headed(columns-heading(standings), side-by-side(runs.map(run => entry-list.with(run)), entry-gap))
}

// Sets what each place is worth, and what the other entries among the points mean.
#let points-key(standings, width) = {
  let entries = standings.key.map(entry => (bold-sign(entry.sign), entry.words))
  headed(standings.words.points, entry-list(entries, width))
}

// Says which tie-break each sign at the head of a column stands for.
#let tie-signs(standings) = {
  let entry(word) = {
    let sign = box(height: measure(bold-sign("0")).height, align(horizon, sign-for(word)))
    let words = standings.words.at(word + "-in-full", default: standings.words.at(word))
    [#sign#sans(9pt, "\u{a0}\u{a0}" + in-all(words))]
  }
  let entries = tie-breaks(standings).map(tie-break => entry(tie-break-words.at(tie-break)))
  block(below: roomy(3mm), par(leading: roomy(2.6mm), entries.map(box).join([#h(4mm) ])))
}

// Sets the rule for ties in the language at position `at`.
#let tie-rule(standings, at, width) = {
  let sentences = (standings.words.tie-rule.at(at),)
  if "share_beaten" in tie-breaks(standings) { sentences.push(standings.words.scores-rule.at(at)) }
  block(width: width, in-language(standings.langs.at(at), par(sans(9pt, sentences.join(" ")))))
}

// Sets the rules for ties in all languages, across the page.
#let tie-rules(standings) = headed(standings.words.ties, {
  if not has-worded-heads(standings) { tie-signs(standings) }
  let rules = range(standings.langs.len()).map(at => tie-rule.with(standings, at))
  side-by-side(rules, roomy(3.4mm))
})

// Says in each language which rounds and tables are still open.
#let still-open(standings) = {
  let lines = standings.langs.zip(standings.still_open)
  for (lang, words) in lines {
    block(below: entry-gap, in-language(lang, par(sans(9.5pt, words, weight: "semibold"))))
  }
}

// Returns whether a part of the notes is higher than `room`.
#let is-higher(part, room) = measure(part, width: area.width).height > room

// Sets a part of the notes, which stays on one page unless it is higher than `room`.
#let kept-whole(part, room) = block(above: part-gap, breakable: is-higher(part, room), part)

// Sets all notes. They may run over several pages, which have `room` for them.
#let notes(standings, room) = {
  let count = standings.columns.len()
  let parts = ()
  if standings.still_open != () { parts.push(still-open(standings)) }

  let abreast = (points-key.with(standings),)
  if count > most-rounds-in-a-column {
    parts.push(long-column-list(standings))
  } else if count > 0 {
    abreast.insert(0, short-column-list.with(standings))
  }

  if has-worded-heads(standings) {
    abreast.push(width => headed(standings.words.ties, tie-rule(standings, 0, width)))
  }
  let ending = (side-by-side(abreast, part-gap),)
  if not has-worded-heads(standings) { ending.push(tie-rules(standings)) }

  // The rules for ties get no page of their own, if the points can come with them.
  let whole-ending = ending.map(part => block(above: part-gap, part)).join()
  parts += if is-higher(whole-ending, room - part-gap) { ending } else { (whole-ending,) }

  let whole-parts = parts.map(part => kept-whole(part, room - part-gap))
  block(width: area.width, inset: (top: part-gap), whole-parts.join())
}

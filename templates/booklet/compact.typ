// Sets games that run on in columns, each with one head and one figure for all languages.

// This passes names on to templates that were exported from release 1, which expect them here.
#import "parallel.typ": *

// These are the names that this file itself uses.
#import "../rule-text.typ": phrase, rule-table
#import "../theme.typ": large, leading, red, sans, sized, strokes
#import "fitting.typ": title-within
#import "illustrations.typ": example-captions, has-illustrations, illustrations
#import "measures.typ": language, small-head, spoken, u
#import "page.typ": across, all-langs, is-wide, share, tag, titled, titles, width, word, written
#import "prose.typ": fact-strip, house-rule

// The type sizes of the rules and of a title.
#let compact-size = 9pt
#let title-points = if large { 21pt } else { 13pt }

// The space between two games, and that over each language and over the example.
#let between-games = 5.6mm
#let over-language = 3 * u

// The space over and under a table.
#let round-table = 1.6 * u

// The number of columns on a page.
#let columns-count = if width >= 110 * u or (large and is-wide) { 2 } else { 1 }

// Returns what a passage adds to a running paragraph. Of a table, that is only its lead.
#let running-words(passage) = spoken(passage.lang, {
  let part = passage.at("block", default: none)
  if passage.lead != none { emph(passage.lead) + " " }
  if part == none {
    passage.text
  } else if "paragraph" in part {
    phrase(part.paragraph)
  } else if "list" in part {
    part.list.map(item => text(fill: red, "•\u{a0}") + phrase(item)).join(" ")
  }
})

// Sets a section of the rules as one paragraph, which runs on from its head. Only a table parts it.
// It may begin with a language's `label`.
#let run-in-section(section, label: none) = {
  let head = label + text(weight: "bold", section.head + "\u{a0}")
  let words = (head,)
  for passage in section.paragraphs {
    words.push(running-words(passage))
    let part = passage.at("block", default: none)
    if part != none and "table" in part {
      par(words.join(" "))
      block(spacing: round-table, spoken(passage.lang, rule-table(part.table)))
      words = ()
    }
  }
  if words != () { par(words.join(" ")) }
}

// Sets `body` in the type of the rules, which takes hyphens since its columns are narrow.
#let compact-type(body) = {
  set text(size: sized(compact-size), hyphenate: true)
  set par(leading: leading(1.12), spacing: leading(1.2))
  body
}

// Sets the `sections` of one language. If the booklet has several, its tag and `title` lead them.
#let run-in(lang, title, sections) = spoken(lang, {
  show: compact-type

  let label = if all-langs.len() > 1 { tag(lang) + " " }
  v(over-language, weak: true)
  if title != none {
    block(sticky: true, below: 1.9 * u, label + title)
    label = none
  }
  for (nth, section) in sections.enumerate() {
    run-in-section(section, label: if nth == 0 { label })
  }
})

// Returns a game's sections in one language, with its equipment first.
#let entry-sections(game, lang) = {
  let own = game.texts.at(lang)
  let words = language(lang).words

  let sections = own.sections
  if own.facts.equipment != none {
    let passage = (lang: own.lang, lead: none, text: own.facts.equipment)
    sections.insert(0, (head: words.equipment, paragraphs: (passage,)))
  }
  sections
}

// Sets a game's figures between their head and their captions, which tie them to their game.
#let example-entry(game, langs, column) = {
  let words = sans(compact-size, word(langs, "example"), weight: "bold")
  let head = block(sticky: true, below: 2 * u, words)
  v(over-language, weak: true)
  illustrations(game, langs, column, head, runs-on: true)

  let captions-in(lang) = {
    if all-langs.len() > 1 { tag(game.texts.at(lang).lang) + "\u{a0}" }
    example-captions(game, lang).map(running-words).join(" ")
  }
  if game.examples != () { compact-type(par(langs.map(captions-in).join(" "))) }
}

// Sets a game, whose title gets the label `target`, under the `opening` of its chapter, if any.
#let game-entry(game, langs, target, opening) = {
  let langs = written(game, langs)
  let pairs = titles(game, langs)
  let (first-lang, first-title) = pairs.first()
  let column = share(columns-count)

  v(between-games, weak: true)
  opening
  titled(2, pairs, target: target, {
    across(strokes.heavy, below: 2 * u)
    spoken(first-lang, context title-within(column, title-points, first-title))
  })
  block(sticky: true, above: 2.6 * u, width: 100%, fact-strip(game, langs, skill-words: false))
  house-rule(game, langs)

  for (lang, (lang-tag, title)) in langs.zip(pairs) {
    let own-title = if title != first-title { small-head(title, size: compact-size) }
    run-in(lang-tag, own-title, entry-sections(game, lang))
  }
  if has-illustrations(game) { context example-entry(game, langs, column) }
}

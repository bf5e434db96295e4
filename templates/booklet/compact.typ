// Games that run on in columns: one head and one figure for all languages.
#import "parallel.typ": *

#let columns-count = if width >= 110 * u or large and is-wide { 2 } else { 1 }

// The parts of the rules run on in one paragraph, each after its head.
#let run-in(lang, sections, before: none) = {
  set text(size: sized(9pt), hyphenate: true)
  set par(leading: leading(1.13), spacing: leading(1.13))
  let part(section) = {
    text(weight: "bold", section.head.replace(" ", "\u{a0}") + "\u{a0}")
    section.paragraphs.map(passage => spoken(passage.lang, if passage.lead != none { emph(passage.lead) + " " } + passage.text)).join(" ")
  }
  block(above: 2.6 * u, spoken(lang, par(before + sections.map(part).join(" "))))
}

#let game-entry(game, langs, target, opening) = {
  let langs = written(game, langs)
  let column = share(columns-count)
  let (first, ..others) = titles(game, langs).dedup(key: pair => pair.last())
  v(5mm, weak: true)
  opening
  titled(2, titles(game, langs), target: target, {
    across(strokes.heavy, below: 2 * u)
    spoken(first.first(), par(leading: leading(1.05), title-type(13pt, first.last())))
    if others != () { v(1.9 * u) + sans(9pt, joined(others), weight: "semibold", fill: grey) }
  })
  block(sticky: true, above: 2.4 * u, width: 100%, fact-strip(game, langs, skill-words: false))
  house-rule(game, langs)
  for lang in langs {
    let text = game.texts.at(lang)
    let example = if game.examples != () { ((head: book.languages.at(lang).words.example, paragraphs: captions(game, lang)),) }
    run-in(text.lang, sections-of(game, lang) + example, before: if all-langs.len() > 1 { tag(text.lang) + "\u{a0} " })
  }
  if has-figures(game) { block(above: 2.2mm, example-figures(game, langs, column, 4 * u, with-slips: false)) }
}

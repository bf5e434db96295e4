// Games that run on in columns: one head and one figure for all languages.
#import "parallel.typ": *

#let columns-count = if width >= 110 * u or large and is-wide { 2 } else { 1 }

// One language under its tag and `title`. Each part of the rules runs on from its head.
#let run-in(lang, title, sections) = spoken(lang, {
  set text(size: sized(9pt))
  set par(leading: leading(1.16), spacing: leading(1.24))
  if all-langs.len() > 1 { block(sticky: true, above: 3.4 * u, below: 1.9 * u, tag(lang) + " " + title) } else {
    v(2.6 * u, weak: true)
  }
  for section in sections {
    let told = section.paragraphs.map(passage => spoken(
      passage.lang,
      if passage.lead != none { emph(passage.lead) + " " } + passage.text,
    ))
    par(text(weight: "bold", section.head + "\u{a0}\u{a0}") + told.join(" "))
  }
})

#let game-entry(game, langs, target, opening) = {
  let langs = written(game, langs)
  let (lang, title) = titles(game, langs).first()
  v(5.6mm, weak: true)
  opening
  titled(2, titles(game, langs), target: target, {
    across(strokes.heavy, below: 2 * u)
    spoken(lang, title-lines(13pt, title))
  })
  block(sticky: true, above: 2.6 * u, width: 100%, fact-strip(game, langs, skill-words: false))
  house-rule(game, langs)
  for lang in langs {
    let (own, words) = (game.texts.at(lang), language(lang).words)
    let needs = if own.facts.equipment != none {
      ((head: words.equipment, paragraphs: ((lang: own.lang, lead: none, text: own.facts.equipment),)),)
    }
    let example = if game.examples != () { ((head: words.example, paragraphs: captions(game, lang)),) }
    run-in(own.lang, if own.title != title { small-head(own.title, size: 9pt) }, needs + own.sections + example)
  }
  if has-figures(game) { block(above: 2.4mm, example-figures(game, langs, share(columns-count), 4 * u)) }
}

// Sets a game with its languages side by side, over figures that they share.

// These pass names on to templates that were exported from release 1, which expect them here.
#import "prose.typ": *
#import "example.typ": *
#import "charts.typ": chart
#import "release-1/parallel.typ": *

// These are the names that this file itself uses.
#import "../theme.typ": roomy
#import "fitting.typ": rule-grade, title-within
#import "illustrations.typ": example-captions, has-illustrations, illustrations
#import "lengths.typ": figure-line
#import "measures.typ": caption, small-head, spoken
#import "page.typ": across, gutter, share, tag, title-size, titled, titles, width, word, written
#import "prose.typ": facts-block, in-columns, languages-across, side-by-side
#import "spreads.typ": game-flow, trial-fit

// The space between the facts and the rules, and that over and under the head of the example.
#let under-facts = roomy(4mm)
#let round-example-head = 2.6mm

// Sets a game's titles side by side, each under its language's tag and all in one size.
#let title-row(pairs) = {
  let count = languages-across(pairs.len())
  let size = title-size(pairs.map(pair => pair.last()), share(count), (21pt, 18pt, 16pt, 14pt))
  let cell((lang, title)) = spoken(lang, {
    tag(lang) + v(1mm) + title-within(share(count), size, title)
  })
  grid(columns: (share(count),) * count, column-gutter: gutter, row-gutter: 3mm, ..pairs.map(cell))
}

// Sets the line and the head over a game's examples.
#let example-head(langs) = {
  let head-in(langs) = small-head(word(langs, "example"))
  let heads = if languages-across(langs.len()) == 1 {
    head-in(langs)
  } else {
    in-columns(langs, lang => head-in((lang,)))
  }

  across(figure-line + black, below: roomy(round-example-head))
  block(sticky: true, below: round-example-head, heads)
}

// Sets a game, whose title gets the label `target`, under the `opening` of its chapter, if any.
// `spreads.typ` explains its `fit`.
#let game-page(game, langs, target, opening, fit: trial-fit) = block(width: 100%, context {
  let langs = written(game, langs)
  let pairs = titles(game, langs)
  let sections = langs.map(lang => (game.texts.at(lang).lang, game.texts.at(lang).sections))

  let rules = {
    opening
    titled(2, pairs, target: target, title-row(pairs))
    facts-block(game, langs)
    block(sticky: true, height: under-facts)
    side-by-side(sections, rule-grade)
  }
  let example = if has-illustrations(game) {
    let head = example-head(langs)
    illustrations(game, langs, width, head, alignment: center)
    in-columns(langs, lang => caption(example-captions(game, lang)))
  }
  game-flow(game, langs, target, fit, rules, example)
})

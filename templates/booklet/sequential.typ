// Sets a game in one language on a page of its own, with its example and its tip under the rules.

// This passes names on to templates that were exported from release 1, which expect them here.
#import "release-1/sequential.typ": example-part, figures, odds-box

// These are the names that this file itself uses.
#import "../theme.typ": grey, roomy, sans
#import "fitting.typ": rule-grade, title-within
#import "illustrations.typ": example-captions, has-illustrations, illustrations
#import "lengths.typ": figure-line
#import "measures.typ": caption, small-head, spoken, u
#import "page.typ": across, all-langs, depth, joined, title-size, titled, titles, width, word
#import "prose.typ": facts-block, with-side-heads
#import "spreads.typ": game-flow, trial-fit

// The type sizes that a title tries, and the space between the facts and the rules.
#let title-sizes = (28pt, 22pt, 18pt)
#let under-facts = roomy(4mm)

// The space over and under the head of the example.
#let round-example-head = 2.4 * u

// Sets a game's title in one language, over its other titles. It gets the label `target`.
#let game-title(game, lang, target) = {
  let own = game.texts.at(lang)
  let others = titles(game, all-langs).filter(((_, title)) => title != own.title)
  let size = title-size((own.title,), width, title-sizes)

  titled(2 + depth, titles(game, (lang,)), target: target, {
    spoken(own.lang, title-within(width, size, own.title))
    if others != () { v(2mm) + sans(9.5pt, joined(others), fill: grey) }
  })
}

// Sets the line and the head over a game's examples.
#let example-head(langs) = {
  across(figure-line + black, below: round-example-head)
  block(sticky: true, below: round-example-head, small-head(word(langs, "example")))
}

// Sets a game, whose title gets the label `target`, under the `opening` of its chapter, if any.
// `spreads.typ` explains its `fit`.
#let game-page(game, langs, target, opening, fit: trial-fit) = block(width: 100%, context {
  let lang = langs.first()
  let own = game.texts.at(lang)

  let rules = {
    opening
    game-title(game, lang, target)
    facts-block(game, langs)
    block(sticky: true, height: under-facts)
    with-side-heads(own.lang, own.sections, rule-grade)
  }
  let example = if has-illustrations(game) {
    illustrations(game, langs, width, example-head(langs))
    caption(example-captions(game, lang))
  }
  game-flow(game, langs, target, fit, rules, example)
})

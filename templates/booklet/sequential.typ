// A game in one language on a page of its own, with the example and the odds box at its foot.
#import "parallel.typ": *

#let example-part(game, lang, width, side) = {
  across(0.7pt + black, below: 2.6 * u)
  block(sticky: true, below: 1.8 * u, small-head(word((lang,), "example")))
  block(sticky: game.examples != (), below: 3 * u, example-figures(game, (lang,), width, side))
  caption(captions(game, lang))
}

// Each chart under its sentence. A wide box has them side by side.
#let odds-box(game, lang, width, chart-height) = grid.cell(stroke: 0.7pt, inset: 2.8mm, breakable: large, {
  let inner = width - 5.6mm
  let count = if inner > 95 * u { 2 } else { 1 }
  let each = (inner + 5mm) / count - 5mm
  let odds = game.texts.at(lang).odds
  let cells = chart-figures(game, lang, each, chart-height)
    .zip(odds)
    .map(((figure, passage)) => {
      block(sticky: true, below: 2.2 * u, caption((passage,), size: 8.5pt)) + figure
    })
  let rest = caption((odds.last(),), size: 8pt)
  block(sticky: true, below: 2.6 * u, small-head(word((lang,), "odds")))
  if cells.len() < count {
    cells.push(rest)
    rest = none
  }
  if count == 1 { cells.join(v(2.8 * u)) } else { grid(columns: (each,) * count, column-gutter: 5mm, ..cells) }
  if rest != none { v(2.8 * u) + rest }
})

#let figures(game, lang, side, chart-height, apart) = {
  let has-odds = game.texts.at(lang).odds != ()
  let half = (width - 6mm) / 2
  if has-figures(game) and has-odds and half >= 52 * u and not apart {
    let parts = (example-part(game, lang, half, side), odds-box(game, lang, half, chart-height))
    block(breakable: false, grid(columns: (half, half), column-gutter: 6mm, ..parts))
  } else {
    block(breakable: large or height < 170mm, {
      if has-figures(game) { example-part(game, lang, width, side) }
      if has-odds { v(4mm, weak: true) + grid(columns: width, odds-box(game, lang, width, chart-height)) }
    })
  }
}

#let game-page(game, langs, target, opening) = block(width: 100%, context {
  let lang = langs.first()
  let text = game.texts.at(lang)
  let others = titles(game, all-langs).filter(((_, title)) => title != text.title)
  let head = {
    opening
    titled(2 + depth, titles(game, langs), target: target, {
      let size = title-size((text.title,), width, (28pt, 22pt, 18pt))
      spoken(text.lang, title-lines(size, text.title))
      if others != () { v(2mm) + sans(9.5pt, joined(others), fill: grey) }
    })
    facts-block(game, langs)
    block(sticky: true, height: 4.4mm)
  }
  // Diagrams want the whole width.
  let apart = game.setup != none and diagram-count(game) > 2
  let way(grade, side, chart-height, apart, least) = (
    grade,
    () => figures(game, lang, side * u, chart-height * u, apart),
    least,
  )
  let ways = if large { () } else {
    (
      way(0, 5.8, 27, apart, 1),
      way(0, 5, 20, apart, 0.8),
      way(1, 5, 18, apart, 0.78),
      way(2, 4.6, 16, apart, 0.72),
      way(3, 4.4, 14, apart, 0.68),
    )
  }
  let rules(grade) = with-side-heads(text.lang, text.sections, grade)
  fitted(target, head, rules, ways + (way(0, 5.6, 26, game.setup != none, 1),), at-foot: not is-wide)
})

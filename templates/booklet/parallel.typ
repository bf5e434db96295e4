// A game with its languages side by side, over figures that they share.
#import "prose.typ": *
#import "charts.typ": chart
#import "example.typ": *

#let figure-head(langs, ..names) = {
  across(0.7pt + black, below: roomy(3mm))
  let said(lang) = names.pos().map(name => word((lang,), name)).join(" · ")
  block(sticky: true, below: 3mm, if languages-across(langs.len()) == 1 {
    small-head(names.pos().map(name => word(langs, name)).join(" · "))
  } else { in-columns(langs, lang => small-head(said(lang))) })
}

#let telling(game, lang, nth) = game.texts.at(lang).examples.at(nth)
#let alt(game, langs, nth) = telling(game, langs.first(), nth).told.join(" ", default: "…")

// Several examples are told apart by their numbers.
#let captions(game, lang) = (
  game
    .texts
    .at(lang)
    .examples
    .enumerate()
    .map(((nth, telling)) => {
      (..telling.caption, lead: if game.examples.len() > 1 { "(" + str(nth + 1) + ")" })
    })
)

// All diagrams of a board game in one gallery, after the board as play begins.
#let board-figure(game, langs, width, across, most: 46mm) = {
  let several = game.examples.len() > 1
  let items = game
    .examples
    .enumerate()
    .map(((nth, example)) => turn-items(example)
      .enumerate()
      .map(((turn, (head, picture))) => {
        (
          stack(
            dir: ltr,
            spacing: u,
            ..if several and turn == 0 { (sans(8pt, "(" + str(nth + 1) + ")", fill: red, weight: "bold"),) },
            head,
          ),
          picture,
        )
      }))
    .join(default: ())
  let told = range(game.examples.len()).map(nth => alt(game, langs, nth))
  let setup = language(langs.first()).words.setup
  described((setup + ".", ..told).join(" "), gallery((setup-item(game),) + items, width, across, most: most))
}

#let diagram-count(game) = 1 + game.examples.map(example => example.turns.len()).sum(default: 0)

#let example-figures(game, langs, width, side, with-slips: true) = if game.setup != none {
  // Diagrams grow and shrink with the dice.
  let most = calc.max(1, int(
    (width + 3mm) / (if side < 4.7 * u and width > 80 * u { 24 * u } else if side < 5.5 * u { 29 * u } else { 36 * u }),
  ))
  let count = diagram-count(game)
  board-figure(game, langs, width, calc.ceil(count / calc.ceil(count / most)), most: if side < 5.5 * u {
    6.8 * side
  } else { 46 * u })
} else {
  stack(spacing: 3mm, ..game
    .examples
    .enumerate()
    .map(((nth, example)) => {
      described(alt(game, langs, nth), example-figure(example, width, side, with-slips: with-slips))
    }))
}

#let has-figures(game) = game.setup != none or game.examples != ()

#let chart-figures(game, lang, width, height) = (
  game
    .charts
    .enumerate()
    .map(((nth, each)) => {
      described(game.texts.at(lang).odds.at(nth).text, chart(each, width, height, language(lang).decimal))
    })
)

// Two charts are told apart by letters, which their sentences repeat.
#let letter(game, nth) = if game.charts.len() > 1 and nth < game.charts.len() {
  small-head(numbering("a)", nth + 1), size: 8.5pt)
}

#let lettered-charts(game, lang, width, height) = {
  let side = if game.charts.len() > 1 { 5 * u } else { 0pt }
  chart-figures(game, lang, width - side, height)
    .enumerate()
    .map(((nth, figure)) => grid(
      columns: (side, auto),
      pad(top: u, letter(game, nth)), figure,
    ))
}

#let odds-text(game, lang) = {
  let sentence((nth, passage)) = (
    if letter(game, nth) != none { letter(game, nth) + "\u{a0}" } + spoken(passage.lang, passage.text)
  )
  par(leading: leading(1.22), sans(8.5pt, game.texts.at(lang).odds.enumerate().map(sentence).join(" ")))
}

// A figure stands across the gutters, so that it belongs to no one language.
#let straddling(body) = block(sticky: true, width: 100%, below: 3.4mm, align(center, block(align(left, body))))

#let stacked(game, langs, side, chart-height) = {
  if has-figures(game) {
    figure-head(langs, "example")
    straddling(example-figures(game, langs, width, side))
    block(breakable: large, in-columns(langs, lang => caption(captions(game, lang))))
  }
  if game.texts.first().odds != () {
    if has-figures(game) { v(5mm, weak: true) }
    figure-head(langs, "odds")
    let count = if width < 100 * u { 1 } else { calc.max(game.charts.len(), 1) }
    let each = (width + 8mm) / count - 8mm
    let charts = lettered-charts(game, langs.first(), each, chart-height)
    if charts != () { straddling(grid(columns: if count > 1 { (each,) * count } else { auto }, gutter: 8mm, ..charts)) }
    block(breakable: large, in-columns(langs, lang => odds-text(game, lang)))
  }
}

// The example beside the charts, where one over the other would take a second page.
#let beside(game, langs, side, chart-height) = {
  let left = if game.setup != none { width - share(3) - gutter } else { share(2) }
  let charts = lettered-charts(game, langs.first(), width - left - 8mm, chart-height)
  figure-head(langs, "example", "odds")
  block(below: 3.4mm, grid(
    columns: (left, 1fr),
    column-gutter: 8mm,
    example-figures(game, langs, left, side), stack(spacing: 3mm, ..charts),
  ))
  in-columns(langs, lang => caption(captions(game, lang)) + v(2.4mm) + odds-text(game, lang))
}

#let game-page(game, langs, target, opening) = block(width: 100%, context {
  let langs = written(game, langs)
  let count = languages-across(langs.len())
  let size = title-size(titles(game, langs).map(pair => pair.last()), share(count), (21pt, 18pt, 16pt, 14pt))
  let head = {
    opening
    titled(2, titles(game, langs), target: target, grid(columns: (share(count),)
        * count, column-gutter: gutter, row-gutter: 3mm, ..titles(game, langs).map(((lang, title)) => {
        spoken(lang, tag(lang) + v(1mm) + title-lines(size, title))
      })))
    facts-block(game, langs)
    block(sticky: true, height: 4.6mm)
  }
  let rules(grade) = side-by-side(langs.map(lang => (game.texts.at(lang).lang, game.texts.at(lang).sections)), grade)
  let way(grade, figures, side, chart-height, least) = (
    grade,
    () => figures(game, langs, side * u, chart-height * u),
    least,
  )
  let tight = if has-figures(game) and game.charts != () { beside } else { stacked }
  let ways = if large or not is-wide { (way(0, stacked, 5, 26, 1),) } else {
    (
      way(0, stacked, 7, 30, 1),
      way(0, stacked, 5.6, 21, 0.86),
      way(1, stacked, 5, 19, 0.8),
      way(1, tight, 5, 19, 0.66),
      way(2, tight, 5, 17, 0.62),
      way(3, tight, 4.6, 15, 0.5),
      way(0, stacked, 7, 30, 1),
    )
  }
  fitted(target, head, rules, ways)
})

// Sets a ledger or small diagrams, and the odds, for languages that stand side by side.
//
// No built-in layout calls these. They are here for templates that were exported from release 1.
// `side` is that of a die, with which all else grows and shrinks.
#import "../../theme.typ": leading, red, roomy, sans
#import "../charts.typ": chart
#import "../example.typ": example-figure, gallery, setup-item, turn-items
#import "../lengths.typ": diagram-gap, figure-line, odds-size, tight-pitch
#import "../measures.typ": caption, described, language, small-head, spoken, u
#import "../page.typ": across, gutter, share, width, word
#import "../prose.typ": in-columns, languages-across
#import "fitting.typ": figure-words, over-its-words

// The gap between two figures side by side, and between two of which one stands over the other.
#let figure-gap = 8mm
#let figure-row-gap = 3mm

// The space between the figures and the words under them.
#let under-figures = 3.4mm

// Dice with a side below the first of these go with small diagrams, and below the second with
// medium ones.
#let small-dice = 4.7 * u
#let medium-dice = 5.5 * u

// Charts stand side by side only in a text area that is at least this wide.
#let two-charts-width = 100 * u

// Sets the line and the head over the figures. `names` are the names of the head's words.
#let figure-head(langs, ..names) = {
  let head-in(langs) = small-head(names.pos().map(name => word(langs, name)).join(" · "))
  let heads = if languages-across(langs.len()) == 1 {
    head-in(langs)
  } else {
    in-columns(langs, lang => head-in((lang,)))
  }

  across(figure-line + black, below: roomy(3mm))
  block(sticky: true, below: 3mm, heads)
}

// Returns what a language says about the example at position `nth`.
#let telling(game, lang, nth) = game.texts.at(lang).examples.at(nth)

// Returns the words that a screen reader says in place of that example's figure.
#let alt(game, langs, nth) = telling(game, langs.first(), nth).told.join(" ", default: "…")

// Returns the number by which the example at position `nth` is told from the others.
#let example-number(nth) = "(" + str(nth + 1) + ")"

// Returns the passages that go with a game's examples, numbered if there are several.
#let captions(game, lang) = game.texts.at(lang).examples.enumerate().map(((nth, telling)) => {
  (..telling.caption, lead: if game.examples.len() > 1 { example-number(nth) })
})

// Draws all diagrams of a board game in one `gallery`, after the board as play begins.
#let board-figure(game, langs, width, across, most: 46mm) = {
  let first-line(number) = block(height: 4 * u, align(horizon, number))
  let numbered(number, head) = grid(columns: 2, column-gutter: u, first-line(number), head)
  let items = (setup-item(game),)
  for (nth, example) in game.examples.enumerate() {
    for (turn, (head, picture)) in turn-items(example).enumerate() {
      let number = if game.examples.len() > 1 and turn == 0 {
        sans(8pt, example-number(nth), fill: red, weight: "bold")
      }
      items.push((if number == none { head } else { numbered(number, head) }, picture))
    }
  }

  let setup = language(langs.first()).words.setup + "."
  let told = range(game.examples.len()).map(nth => alt(game, langs, nth))
  described((setup, ..told).join(" "), gallery(items, width, across, most: most))
}

// Returns the number of a board game's diagrams, with that of the board as play begins.
#let diagram-count(game) = 1 + game.examples.map(example => example.turns.len()).sum(default: 0)

// Returns how many of `count` diagrams stand side by side, so that all rows of them are alike.
#let diagrams-across(count, width, side) = {
  let least-pitch = if side < small-dice and width > 80 * u {
    24 * u
  } else if side < medium-dice {
    29 * u
  } else {
    36 * u
  }
  let most = calc.max(1, int((width + diagram-gap) / least-pitch))
  calc.ceil(count / calc.ceil(count / most))
}

// Draws the figures of all a game's examples.
#let example-figures(game, langs, width, side, with-slips: true) = if game.setup != none {
  let most = if side < medium-dice { 6.8 * side } else { 46 * u }
  board-figure(game, langs, width, diagrams-across(diagram-count(game), width, side), most: most)
} else {
  let figures = game.examples.enumerate().map(((nth, example)) => {
    described(alt(game, langs, nth), example-figure(example, width, side, with-slips: with-slips))
  })
  stack(spacing: figure-row-gap, ..figures)
}

// Says whether a game has a board or an example to show.
#let has-figures(game) = game.setup != none or game.examples != ()

// Returns a figure for each of a game's charts.
#let chart-figures(game, lang, width, height) = game.charts.enumerate().map(((nth, each)) => {
  let drawn = chart((..each, lang: lang), width, height, language(lang).decimal)
  described(game.texts.at(lang).odds.at(nth).text, drawn)
})

// Sets the letter of the chart at position `nth`, if there are several. Its sentence repeats it.
#let letter(game, nth) = if game.charts.len() > 1 and nth < game.charts.len() {
  small-head(numbering("a)", nth + 1), size: odds-size)
}

// Returns the `chart-figures`, each after its letter.
#let lettered-charts(game, lang, width, height) = {
  let indent = if game.charts.len() > 1 { 5 * u } else { 0pt }
  let figures = chart-figures(game, lang, width - indent, height)
  figures.enumerate().map(((nth, figure)) => {
    grid(columns: (indent, auto), pad(top: u, letter(game, nth)), figure)
  })
}

// Sets the sentences about a game's odds as one paragraph, each after its chart's letter.
#let odds-text(game, lang) = {
  let sentences = game.texts.at(lang).odds.enumerate().map(((nth, passage)) => {
    let letter = letter(game, nth)
    if letter != none { letter + "\u{a0}" }
    spoken(passage.lang, passage.text)
  })
  par(leading: leading(tight-pitch), sans(odds-size, sentences.join(" ")))
}

// Centres a figure across the gutters, so that it belongs to no one language.
#let straddling(body, runs-on: false) = {
  let centred = align(center, block(align(left, body)))
  over-its-words(centred, below: under-figures, runs-on: runs-on)
}

// Draws a game's charts, if it has any, side by side where there is room.
#let chart-row(game, lang, height, runs-on: false) = if game.charts != () {
  let count = if width < two-charts-width { 1 } else { game.charts.len() }
  let each = (width + figure-gap) / count - figure-gap
  let columns = if count > 1 { (each,) * count } else { auto }
  let charts = lettered-charts(game, lang, each, height)
  straddling(grid(columns: columns, gutter: figure-gap, ..charts), runs-on: runs-on)
}

// Sets the example over the odds, each with its own head and words.
#let stacked(game, langs, side, chart-height, runs-on: false) = {
  let in-each-language(cell) = figure-words(in-columns(langs, cell), runs-on: runs-on)

  if has-figures(game) {
    figure-head(langs, "example")
    straddling(example-figures(game, langs, width, side), runs-on: runs-on)
    in-each-language(lang => caption(captions(game, lang)))
  }

  if game.texts.first().odds != () {
    if has-figures(game) { v(5mm, weak: true) }
    figure-head(langs, "odds")
    chart-row(game, langs.first(), chart-height, runs-on: runs-on)
    in-each-language(lang => odds-text(game, lang))
  }
}

// Sets the example beside the charts, where one over the other would take a second page.
#let beside(game, langs, side, chart-height) = {
  let example-width = if game.setup != none { width - share(3) - gutter } else { share(2) }
  let chart-width = width - example-width - figure-gap
  let charts = lettered-charts(game, langs.first(), chart-width, chart-height)

  figure-head(langs, "example", "odds")
  block(below: under-figures, grid(
    columns: (example-width, 1fr),
    column-gutter: figure-gap,
    example-figures(game, langs, example-width, side),
    stack(spacing: figure-row-gap, ..charts),
  ))
  in-columns(langs, lang => caption(captions(game, lang)) + v(2.4mm) + odds-text(game, lang))
}

// Sets a ledger or small diagrams, and the odds box, for one language.
//
// No built-in layout calls these. They are here for templates that were exported from release 1.
#import "../fitting.typ": kept-whole
#import "../lengths.typ": figure-line, odds-size
#import "../measures.typ": caption, small-head, u
#import "../page.typ": across, width, word
#import "fitting.typ": over-its-words
#import "parallel.typ": captions, chart-figures, example-figures, has-figures

// The gap between the example and the odds box, and the least width of each, side by side.
#let half-gap = 6mm
#let least-half = 52 * u

// The space between the odds box's frame and what is in it.
#let odds-inset = 2.8mm

// The gap between the columns of the odds box, and between its rows.
#let odds-column-gap = 5mm
#let odds-row-gap = 2.8 * u

// The odds box has two columns if it is wider than this inside.
#let two-column-odds = 95 * u

// Sets a game's examples under their head and over their captions. `side` is that of a die.
#let example-part(game, lang, width, side, runs-on: false) = {
  across(figure-line + black, below: 2.6 * u)
  block(sticky: true, below: 1.8 * u, small-head(word((lang,), "example")))
  let figures = example-figures(game, (lang,), width, side)
  if game.examples == () {
    figures
  } else {
    over-its-words(figures, below: 3 * u, runs-on: runs-on)
    caption(captions(game, lang))
  }
}

// Returns the odds box as a cell of a grid. It has each chart under its sentence, and then the last
// sentence, which goes with no chart.
#let odds-box(game, lang, width, chart-height) = {
  let inner = width - 2 * odds-inset
  let count = if inner > two-column-odds { 2 } else { 1 }
  let each = (inner + odds-column-gap) / count - odds-column-gap

  let odds = game.texts.at(lang).odds
  let cells = chart-figures(game, lang, each, chart-height).zip(odds).map(((figure, passage)) => {
    block(sticky: true, below: 2.2 * u, caption((passage,), size: odds-size))
    // The last sentence is short, and would look lost on a page of its own.
    block(sticky: passage == odds.at(-2), figure)
  })
  let last = caption((odds.last(),), size: 8pt)
  let has-free-column = cells.len() < count
  if has-free-column { cells.push(last) }

  grid.cell(stroke: figure-line, inset: odds-inset, {
    block(sticky: true, below: 2.6 * u, small-head(word((lang,), "odds")))
    if count == 1 {
      cells.join(v(odds-row-gap))
    } else {
      grid(columns: (each,) * count, column-gutter: odds-column-gap, ..cells)
    }
    if not has-free-column { v(odds-row-gap) + last }
  })
}

// Sets the example over the odds box. If the game `runs-on`, each breaks where it is too high.
#let stacked(game, lang, side, chart-height, runs-on: false) = {
  if has-figures(game) { example-part(game, lang, width, side, runs-on: runs-on) }
  if game.texts.at(lang).odds != () {
    let odds = grid(columns: width, odds-box(game, lang, width, chart-height))
    v(4mm, weak: true)
    if runs-on { kept-whole(odds) } else { odds }
  }
}

// Sets the example beside the odds box, or over it if there is no room or they are to be `apart`.
// The two stay on one page.
#let figures(game, lang, side, chart-height, apart) = {
  let has-odds = game.texts.at(lang).odds != ()
  let half = (width - half-gap) / 2
  if has-figures(game) and has-odds and half >= least-half and not apart {
    let example = example-part(game, lang, half, side)
    let odds = odds-box(game, lang, half, chart-height)
    let both = grid(columns: (half, half), column-gutter: half-gap, example, odds)
    return block(breakable: false, both)
  }
  block(breakable: false, stacked(game, lang, side, chart-height))
}

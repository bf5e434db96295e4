// Sets a game in one language on a page of its own, with the example and the odds box at its foot.
#import "../theme.typ": grey, large, sans
#import "fitting.typ": kept-whole, outgrows-page, over-its-words, title-within
#import "lengths.typ": figure-line, low-page, odds-size
#import "measures.typ": caption, small-head, spoken, u
#import "page.typ": (
  across, all-langs, depth, height, is-wide, joined, title-size, titled, titles, width, word,
)
#import "parallel.typ": captions, chart-figures, diagram-count, example-figures, has-figures
#import "prose.typ": facts-block, fitted, with-side-heads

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

// Sets the figures of a game that runs on: on one page if that can hold them, and else on several.
// Call it in a `context`.
#let running-figures(game, lang) = {
  let sizes = (5.6 * u, 26 * u)
  let parted = stacked(game, lang, ..sizes, runs-on: true)
  if large or height < low-page { return parted }

  let together = figures(game, lang, ..sizes, game.setup != none)
  if outgrows-page(together) { parted } else { together }
}

// Returns the ways to set a game, from roomy to tight, as `first-fitting` takes them.
#let sequential-ways(game, lang) = {
  // More than two diagrams want the whole width.
  let wants-width = game.setup != none and diagram-count(game) > 2
  let way(grade: 0, die: 0, chart: 0, least: 1) = {
    (grade, () => figures(game, lang, die * u, chart * u, wants-width), least)
  }

  let running-on = (0, () => running-figures(game, lang), 1)
  if large { return (running-on,) }
  (
    way(grade: 0, die: 5.8, chart: 27, least: 1),
    way(grade: 0, die: 5, chart: 20, least: 0.8),
    way(grade: 1, die: 5, chart: 18, least: 0.78),
    way(grade: 2, die: 4.6, chart: 16, least: 0.72),
    way(grade: 3, die: 4.4, chart: 14, least: 0.68),
    running-on,
  )
}

// Sets a game, whose title gets the label `target`, under the `opening` of its chapter, if any.
#let game-page(game, langs, target, opening) = block(width: 100%, context {
  let lang = langs.first()
  let own = game.texts.at(lang)
  let others = titles(game, all-langs).filter(((_, title)) => title != own.title)
  let size = title-size((own.title,), width, (28pt, 22pt, 18pt))
  let head = {
    opening
    titled(2 + depth, titles(game, langs), target: target, {
      spoken(own.lang, title-within(width, size, own.title))
      if others != () { v(2mm) + sans(9.5pt, joined(others), fill: grey) }
    })
    facts-block(game, langs)
    block(sticky: true, height: 4.4mm)
  }

  let rules(grade) = with-side-heads(own.lang, own.sections, grade)
  fitted(target, head, rules, sequential-ways(game, lang), at-foot: not is-wide)
})

// A game's tip: its sentences in each language, and its chart.
//
// `game.tip` is `none`, or has a `chart`. That is `none`, or has `kind`, `bars` (each with `label`,
// `key`, `value` and `red`), `full`, `mark`, `groups` and `rows` (of cells with `marks` and `red`).
// `game.texts.at(lang).tip` is `none`, or has `lang`, `text`, `more`, `unit`, `alt` (the chart in
// words), `groups` and `values` (each bar's, as written). Templates that were exported from
// release 1 get the tip as an odds box, in `game.charts` and `game.texts.at(lang).odds`.
#import "../languages.typ": language-label
#import "../theme.typ": cap-height, grey, in-all, in-language, large, leading, red, sans, serif, sized
#import "measures.typ": described, language, small-head, u
#import "tip-charts.typ": chart-width, drawn-chart

// The type sizes of the first sentence, of the second, and of a chart's unit and a language's tag.
#let sentence-size = 10.5pt
#let more-size = 9.5pt
#let small-size = 8pt

// The distance between baselines, as a multiple of the type size.
#let sentence-pitch = 1.25
#let unit-pitch = 1.12

// The space under the head, between languages, and between a chart's unit and the chart.
#let head-gap = 3.6 * u
#let language-gap = 3.2 * u
#let unit-gap = 2 * u

// The width of the column with the languages' tags.
#let tag-width = 6.5 * u

// The gap between the sentences and the chart, when that stands beside them and when below.
#let chart-gap = (beside: 6 * u, below: 3.4 * u)

// The chart stands beside the sentences only if that leaves them this wide.
#let least-text-width = 50 * u

// Returns the tip in each of `langs`, but only once in a language that stands in for several.
#let tips-in(game, langs) = langs.map(lang => game.texts.at(lang).tip).dedup(key: tip => tip.lang)

// Returns the width of a chart that may take `width`.
#let width-of-chart(width) = calc.min(width, chart-width)

// Draws a tip's chart under its unit, at most `width` wide. It is `none` if there is no chart.
#let tip-chart(game, langs, width) = if game.tip != none and game.tip.chart != none {
  let tips = tips-in(game, langs)
  let width = width-of-chart(width)
  let units = tips.dedup(key: tip => tip.unit).map(tip => in-language(tip.lang, tip.unit))
  let heads = range(game.tip.chart.groups.len()).map(nth => {
    in-all(tips.map(tip => tip.groups.at(nth)))
  })

  block(width: width, breakable: false, {
    set align(left)
    par(leading: leading(unit-pitch), sans(small-size, units.join(linebreak()), fill: grey))
    let chart = drawn-chart(game.tip.chart, tips.first().values, heads, width)
    block(above: unit-gap, described(tips.first().alt, chart))
  })
}

// Sets the sentences of a tip in one language.
#let sentences(tip) = {
  set text(size: sized(sentence-size))
  set par(leading: leading(sentence-pitch), spacing: leading(sentence-pitch), justify: false)
  par(in-language(tip.lang, sans(sentence-size, tip.text, weight: "bold")))
  if tip.more != none { par(in-language(tip.lang, serif(more-size, tip.more))) }
}

// Sets the sentences in each language, after its tag if there are several.
#let tagged-sentences(tips) = {
  if tips.len() == 1 { return sentences(tips.first()) }

  let tags = tips.map(tip => tip.lang)
  let tag(tip) = {
    let label = sans(small-size, language-label(tip.lang, tags), weight: "bold", fill: red)
    // An empty box as high as the sentence's capitals puts the tag on its baseline.
    box(height: cap-height * sized(sentence-size)) + label
  }
  let has-regions = tags.any(tag => language-label(tag, tags).len() > 3)
  grid(
    columns: (if has-regions { 2 * tag-width } else { tag-width }, 1fr),
    row-gutter: language-gap,
    ..tips.map(tip => (tag(tip), sentences(tip))).flatten(),
  )
}

// Sets a game's tip with its head, in the languages at the positions `langs`. It is `none` if
// the game has no tip. Only in large print may it break across pages.
#let tip-box(game, langs, width, with-chart: true) = if game.tip != none {
  let head = small-head(in-all(langs.map(lang => language(lang).words.tip)))
  let words = {
    block(sticky: true, below: head-gap, head)
    tagged-sentences(tips-in(game, langs))
  }
  let chart = if with-chart { tip-chart(game, langs, width) }
  let text-width = width - width-of-chart(width) - chart-gap.beside

  block(width: width, breakable: large, {
    set align(left)
    if chart == none {
      words
    } else if text-width >= least-text-width {
      grid(columns: (text-width, 1fr), column-gutter: chart-gap.beside, words, chart)
    } else {
      words
      block(above: chart-gap.below, chart)
    }
  })
}

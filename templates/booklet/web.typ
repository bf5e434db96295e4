// The figures of a web page in the form of release 1, one to a page, in the order in which it takes
// them. Those of the built-in page are in `web/figures.typ`.
#import "../figures/figure.typ": example-figure
#import "../theme.typ": setup
#import "charts.typ": chart
#import "example.typ": diagram
#import "measures.typ": book, game-at
#import "tip.typ": tip-chart

#show: setup
#set page(width: auto, height: auto, margin: 1mm, fill: none)

// The greatest width of a figure. A phone shows so much at about its size on paper.
#let width = 92mm

// The width of the board as play begins, and the height of a chart in the form of release 1.
#let board-width = 60mm
#let chart-height = 28mm

// Gives a figure a page that is no wider than itself, so that a narrow one can be shown larger.
#let figure-page(body) = page(context block(width: measure(body, width: width).width, body))

#let games = range(book.games.len()).map(game-at)
#let decimals = book.languages.map(language => language.decimal).dedup()

#for game in games {
  if game.setup != none { page(diagram(game.setup, board-width)) }
  for example in game.examples { figure-page(example-figure(example, width)) }

  // A web page that was exported from release 1 takes each chart once for each decimal mark.
  for each in game.charts {
    for decimal in decimals { page(chart(each, width, chart-height, decimal)) }
  }
}

// Last come the charts of the tips, each in every language.
#for game in games.filter(game => game.tip != none and game.tip.chart != none) {
  for lang in range(book.languages.len()) { page(tip-chart(game, (lang,), width)) }
}

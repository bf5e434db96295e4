// The figures of the web page, one to a page, in the order in which `booklet.html.j2` takes them.
#import "../theme.typ": setup
#import "charts.typ": chart
#import "example.typ": diagram, example-figure
#import "measures.typ": book, game-at

#show: setup
#set page(width: auto, height: auto, margin: 1mm, fill: none)

// The width of a figure, and within it the sizes of a board, a die and a chart.
#let width = 72mm
#let board-width = 46mm
#let die-side = 5.6mm
#let chart-height = 28mm

// A chart is drawn once for each decimal mark that the languages use.
#let decimals = book.languages.map(language => language.decimal).dedup()

#for game in range(book.games.len()).map(game-at) {
  if game.setup != none {
    page(block(width: width, diagram(game.setup, board-width)))
  }
  for example in game.examples {
    page(block(width: width, example-figure(example, width, die-side)))
  }
  for each in game.charts {
    for decimal in decimals { page(chart(each, width, chart-height, decimal)) }
  }
}

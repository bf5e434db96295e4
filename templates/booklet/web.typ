// The figures of the web page, one to a page, in the order in which `booklet.html.j2` takes them.
#import "charts.typ": chart
#import "example.typ": *

#show: setup
#set page(width: auto, height: auto, margin: 1mm, fill: none)
#let width = 72mm

#for game in range(book.games.len()).map(game-at) {
  if game.setup != none { page(block(width: width, diagram(game.setup, 46mm))) }
  for example in game.examples { page(block(width: width, example-figure(example, width, 5.6mm))) }
  for each in game.charts {
    for decimal in book.languages.map(language => language.decimal).dedup() { page(chart(each, width, 28mm, decimal)) }
  }
}

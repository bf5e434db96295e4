// The figures of the web page, one to a page. The page's template takes them by their names.
#import "../../figures/board.typ": step-figures
#import "../../figures/figure.typ": example-figure
#import "../../theme.typ": setup
#import "../example.typ": diagram
#import "../measures.typ": book, game-at
#import "../tip.typ": tip-chart

#show: setup

// A figure brings its own white ground, so that it stays legible whatever a browser darkens.
#set page(width: auto, height: auto, margin: 1mm, fill: white)

// The greatest width of a figure. A phone shows so much at about its size on paper.
#let width = 88mm

// The width of the board as play begins.
#let board-width = 55mm

// Gives a figure a page that is no wider than itself, so that a narrow one can be shown larger.
#let figure-page(name, body) = page({
  place[#metadata(name.map(str).join(" "))<web-figure>]
  context block(width: measure(body, width: width).width, body)
})

// Returns the pictures of an example. Each action on a board is one, so that it can fill a phone's
// width, and stand beside the next on paper.
#let pictures-of(example) = if example.figure.kind == "board" {
  step-figures((..example.figure, diagrams: example.diagrams), width)
} else {
  (example-figure(example, width),)
}

#for nth in range(book.games.len()) {
  let game = game-at(nth)
  if game.setup != none { figure-page(("setup", nth), diagram(game.setup, board-width)) }

  for (which, example) in game.examples.enumerate() {
    for picture in pictures-of(example) { figure-page(("example", nth, which), picture) }
  }

  if game.tip != none and game.tip.chart != none {
    for lang in range(book.languages.len()) {
      figure-page(("chart", nth, lang), tip-chart(game, (lang,), width))
    }
  }
}

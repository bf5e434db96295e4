// Fits a game on its page by making its type and its figures smaller.
//
// No built-in layout calls these. They are here for templates that were exported from release 1.
#import "../../theme.typ": large
#import "../fitting.typ": is-tall
#import "../page.typ": height, width

// The grades of type for rules, from roomy to tight. Each is a size, and the distance between
// baselines as a share of it. A game takes the first grade in which it fits its page.
#let grades = ((10.5pt, 1.33), (10pt, 1.28), (9.5pt, 1.25), (9pt, 1.22))

// Estimates the height of text in the grade at position `nth`, as a share of that in the first.
#let height-share(nth) = {
  let (size, pitch) = grades.at(nth).zip(grades.first()).map(((own, first)) => own / first)
  size * size * pitch
}

// Returns the position of the first of several `ways` to set a game that fits into `room`, with the
// room that it leaves. The last way is for a game that does not fit, and leaves `none`.
//
// `rules(grade)` sets the text. A way is a position among the `grades`, a function that gives the
// figures, and the least share of the first way's figures' height that these take.
#let first-fitting(room, rules, ways) = {
  let height-of(body) = measure(body, width: width).height
  let first = none

  for (nth, (grade, figures, least)) in ways.slice(0, -1).enumerate() {
    // A way that cannot fit by the estimate is not measured.
    if first != none and height-share(grade) * first.rules + least * first.figures > room {
      continue
    }

    let is-known = grade == 0 and first != none
    let heights = (
      rules: if is-known { first.rules } else { height-of(rules(grades.at(grade))) },
      figures: height-of(figures()),
    )
    if first == none { first = heights }

    let taken = heights.rules + heights.figures
    if taken <= room { return (nth, room - taken) }
  }
  (ways.len() - 1, none)
}

// The space between rules and figures: what is kept free for it, the least that it gets on a page
// that the game fits, and the most that spare room adds.
#let over-figures = (reserved: 6mm, least: 5mm, most-added: 4mm)

// Figures go to the foot of the page only if that leaves a smaller hole than this.
#let most-hole = 45mm

// Sets a game on one page if one of the `ways` of `first-fitting` allows it, and else lets it run
// on. With `at-foot`, its figures stand at the foot of the page. Call it in a `context`.
#let fitted(target, head, rules, ways, at-foot: false) = {
  // Measuring is what takes the time, so Typst's later passes look up what its first found.
  let note = label(str(target) + "-fit")
  let known = query(note)
  let (nth, spare) = if known != () {
    known.first().value
  } else {
    first-fitting(height - measure(head, width: width).height - over-figures.reserved, rules, ways)
  }
  let (grade, figures, _) = ways.at(nth)

  head
  [#metadata((nth, spare))#note]
  rules(grades.at(grade))
  if spare == none {
    v(over-figures.reserved, weak: true)
  } else if at-foot and spare < most-hole {
    v(over-figures.least + spare)
  } else {
    v(over-figures.least + calc.min(spare, over-figures.most-added))
  }
  figures()
}

// Measuring takes time, so the next two functions measure only for a game that `runs-on` to a
// further page. Any other game is known to fit.

// Sets a figure with the space `below` under it. Unless it is tall, it stays whole and on the page
// of the words that follow it.
#let over-its-words(figure, below: 0pt, runs-on: false) = {
  let set-as(tall) = block(width: 100%, below: below, breakable: tall, sticky: not tall, figure)
  if not runs-on { return set-as(false) }
  context set-as(is-tall(measure(figure, width: width)))
}

// Sets the words that go with a figure. They stay on one page, unless they are large or tall.
#let figure-words(body, runs-on: false) = if runs-on {
  context block(breakable: large or is-tall(measure(body, width: width)), body)
} else {
  block(breakable: false, body)
}

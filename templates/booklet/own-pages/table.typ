// Sets a table on one of the project's own pages, with a line under each row and none between its
// columns. `blocks.typ` says what a `style` is.
#import "../../theme.typ": fonts, leading, sized, strokes
#import "../lengths.typ": tight-pitch
#import "words.typ": plain, set-words

// The gap between two columns, and the space over and under a cell's words, as shares of the type size.
#let column-gap-share = 1
#let cell-inset-share = 0.5

// The line under the head.
#let head-line = 0.8pt

// Of a column's words and cells, only so many of the longest are measured.
#let measured-count = 5

// No word makes a column wider than this many times the type size. A longer one breaks.
#let widest-word-share = 14

#let alignments = (left: left, center: center, right: right)

// Returns the width of the widest of some strings, were it bold. Call it in a `context`.
#let widest(strings, size) = {
  let longest = strings.sorted(key: string => -string.len())
  let width-of(string) = measure(text(font: fonts.sans, size: size, weight: "bold", string)).width
  calc.max(0pt, ..longest.slice(0, calc.min(measured-count, longest.len())).map(width-of))
}

// Returns what a cell says on paper, where the addresses of its links follow them.
#let cell-text(words) = {
  let addresses = words.map(part => part.at("printed", default: none))
  (plain(words), ..addresses.filter(it => it != none).map(it => "(" + it + ")")).join(" ")
}

// Returns for each column the `least` width, at which its words stay whole, and the `most`, at
// which its cells do. Call it in a `context`.
#let column-needs(data, size) = range(data.alignments.len()).map(column => {
  let rows = if data.head == none { data.rows } else { (data.head, ..data.rows) }
  let cells = rows.map(row => cell-text(row.at(column)))
  let words = cells.map(cell => cell.split(" ")).flatten()
  let least = calc.min(widest(words, size), widest-word-share * size)
  (least: least, most: calc.max(least, widest(cells, size)))
})

// Returns the width of all gaps between a table's columns.
#let all-gaps(data, size) = (data.alignments.len() - 1) * column-gap-share * size

// Returns the width that a table needs to keep its words whole. Call it in a `context`.
#let least-table-width(data, style) = {
  let size = sized(style.size)
  column-needs(data, size).map(need => need.least).sum() + all-gaps(data, size)
}

// Returns the `needs` so that no cell breaks in a short column, such as one of prices, if there is
// `room` for that.
#let with-short-columns-whole(needs, room) = {
  let whole(need) = if need.most < room / needs.len() { (..need, least: need.most) } else { need }
  let widened = needs.map(whole)
  if widened.map(need => need.least).sum() <= room { widened } else { needs }
}

// Returns widths that fill `room`. Each column has its least, and the rest goes to those that would
// use it.
#let column-widths(needs, room) = {
  let needs = with-short-columns-whole(needs, room)
  let least = needs.map(need => need.least).sum()
  let most = needs.map(need => need.most).sum()
  if most == 0pt { return needs.map(_ => room / needs.len()) }
  if most <= room { return needs.map(need => need.most * (room / most)) }

  let share = (room - least) / (most - least)
  needs.map(need => need.least + share * (need.most - need.least))
}

// Sets a table in columns. Its head is repeated on each page.
#let in-columns(data, room, size) = {
  let widths = column-widths(column-needs(data, size), room - all-gaps(data, size))
  let cells(row) = row.zip(widths).map(((words, width)) => set-words(words, width))
  let header = if data.head != none {
    (table.header(..cells(data.head).map(cell => text(weight: "bold", cell))),)
  }

  // The gaps are insets, so that the lines run through them.
  let gap-before(column) = if column == 0 { 0pt } else { column-gap-share * size }
  table(
    columns: widths.enumerate().map(((column, width)) => gap-before(column) + width),
    align: data.alignments.map(name => alignments.at(name) + top),
    inset: (x, _) => (left: gap-before(x), right: 0pt, y: cell-inset-share * size),
    stroke: (_, y) => (bottom: if y == 0 and data.head != none { head-line } else { strokes.thin }),
    ..header,
    ..data.rows.map(cells).flatten(),
  )
}

// Sets a table that has too many columns for the page: each cell on a line, after its column's head.
#let in-lines(data, room, size) = {
  let lead(column) = if data.head != none and data.rows != () {
    text(weight: "bold", set-words(data.head.at(column), room)) + h(0.6em)
  }
  let line-of((column, words)) = par(lead(column) + set-words(words, room))

  let rows = if data.rows == () { (data.head,) } else { data.rows }
  for row in rows {
    let lines = row.enumerate().filter(((_, words)) => words != ()).map(line-of).join()
    let inset = (y: 2 * cell-inset-share * size)
    block(width: 100%, inset: inset, stroke: (y: strokes.thin), lines)
  }
}

// Sets a table as wide as its column. Call it in a `context`.
#let own-table(data, style) = {
  set text(font: fonts.sans, hyphenate: false)
  set par(leading: leading(tight-pitch), spacing: leading(tight-pitch))
  let form = if least-table-width(data, style) <= style.room { in-columns } else { in-lines }
  form(data, style.room, sized(style.size))
}

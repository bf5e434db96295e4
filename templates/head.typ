// The head and foot of a page for one game. All of these measure, so call them in a `context`.
#import "icons.typ": *

// The margin column of a page that is `width` wide, with the gap after it.
#let margin-column(width) = if width > 160mm { 42mm } else { 24mm }

// A title in the largest of `sizes` that fits one line, else wrapped in the last.
#let fitted-title(title, width, sizes: (36pt, 28pt, 22pt, 18pt)) = {
  let set-in(size) = sans(size, title, weight: title-weight, tracking: -0.01em)
  let size = sizes.find(size => measure(set-in(size)).width <= width)
  block(width: width, par(leading: leading(1.05), set-in(if size == none { sizes.last() } else { size })))
}

// A game's emblem: up to three red dice or pictograms side by side, in at most `width`.
#let emblem(runs, side, width) = {
  let gap = 1.2mm
  let side = calc.min(side, (width + gap) / calc.max(runs.len(), 1) - gap)
  let (fill, paint) = if ink { (none, black) } else { (red, white) }
  let tile(run) = if "picture" in run { picture(run.picture, side) } else {
    die-body(side, fill, if "die" in run { die-face(run.die, side, paint) } else {
      align(center + horizon, if "icon" in run {
        icon(run.icon, size: 0.66 * side, paint: paint, hollow: ink)
      } else {
        let sign = run.values().first()
        text(size: 1.3 * side / (sign.clusters().len() + 0.6), weight: title-weight, fill: paint, sign)
      })
    })
  }
  stack(dir: ltr, spacing: gap, ..runs.map(tile))
}

// How many play, and for how long.
#let facts(head) = {
  let fact(name, words) = if words not in (none, "") {
    box(marks(((icon: name), (text: " " + words)), 9.5pt, weight: "semibold", icon-size: roomy(4mm)))
  }
  par(leading: roomy(3mm), (fact("pawn", head.players), fact("clock", head.minutes)).join([#h(2.6mm) ]))
}

// A reminder keeps its line breaks where there are two lines and both fit.
#let reminder(lines, width, style) = {
  let as-written = lines.len() <= 2 and lines.all(line => measure(style(line)).width <= width)
  style(lines.join(if as-written { "\n" } else { " " }, default: ""))
}

// The reminder in small type, a line for each language. Its parts start level if there is room.
#let reminder-lines(head, width) = {
  let lines = head.texts.enumerate().map(((at, language)) => language.reminder.map(line => {
    sans(9pt, line, weight: if at == 0 { "semibold" } else { "regular" })
  })).filter(line => line != ())
  if lines == () { return }
  let count = lines.first().len()
  let level = grid(columns: count, column-gutter: 3.4mm, row-gutter: roomy(1.8mm), ..lines.flatten())
  if lines.all(line => line.len() == count) and measure(level).width <= width { level } else {
    stack(spacing: roomy(2mm), ..lines.map(line => block(width: width, line.join(" "))))
  }
}

// Says that the game is not played as the book has it.
#let house-rule(head) = if head.house_rule != none {
  sans(9pt, head.house_rule, weight: "bold", fill: red)
}

// Where a sheet is handed out: "Round 2 · Table 3".
#let tag(head) = if head.at("tag", default: none) != none { sans(11pt, head.tag, weight: "bold", fill: red) }

// Emblem, facts, title and reminder; each further language gets its own title and reminder.
#let head(head, width) = {
  let indent = margin-column(width)
  let inner = width - indent
  let (first, ..others) = head.texts
  // Where the page is narrow for its type, the further languages use the margin column too.
  let cramped = large or inner < 120mm or others.len() > 2
  let span = if cramped { width } else { inner }
  let across = if large { 1 } else { calc.clamp(others.len(), 1, calc.max(1, int(span / 56mm))) }
  let column = (span + 2.4mm) / across - 2.4mm
  let translations = if others != () {
    grid(columns: (column,) * across, column-gutter: 2.4mm, row-gutter: roomy(3mm), ..others.map(other => {
      in-language(other.lang, {
        // A title that says nothing new gives way to the language's tag.
        sans(9.5pt, if other.title == first.title { upper(other.lang) } else { other.title }, weight: "bold", fill: red)
        linebreak()
        reminder(other.reminder, column - 1mm, words => sans(9.5pt, words))
      })
    }))
  }
  let main = in-language(first.lang, {
    v(0.4mm)
    fitted-title(first.title, inner, sizes: if inner < 120mm { (28pt, 22pt, 18pt) } else { (36pt, 28pt, 22pt, 18pt) })
    v(4.8mm)
    block(par(reminder(first.reminder, inner, words => sans(11.5pt, words, weight: "semibold"))))
    if others != () and not cramped { v(4.3mm) + translations }
  })
  let side = if indent > 30mm { 19mm } else { 14mm }
  let about = block(width: indent - 2mm, if tag(head) != none and not cramped { block(below: 3mm, tag(head)) } + facts(head))
  let height = calc.max(measure(main, width: inner).height, side + 3.5mm + measure(about).height)
  block(width: width, {
    if tag(head) != none and cramped { block(below: roomy(3mm), tag(head)) }
    block(width: width, height: height, {
      place(emblem(head.emblem, side, indent - 4.5mm))
      place(bottom, about)
      place(dx: indent, block(width: inner, main))
    })
    if others != () and cramped { v(4.3mm) + translations }
    if head.house_rule != none { v(3.4mm) + pad(left: width - span, house-rule(head)) }
  })
}

// The head of a game's further pages.
#let short-head(head, width) = {
  let taken = if tag(head) == none { 0pt } else { measure(tag(head)).width + 4mm }
  let title = fitted-title(head.texts.first().title, width - taken, sizes: (22pt, 18pt))
  if taken == 0pt { title } else { grid(columns: (width - taken, taken), align: (left, right + bottom), title, tag(head)) }
}

// The wordmark, and what the page's marks mean: `legend` holds (mark, words) pairs.
#let foot(width, legend: ()) = {
  let entries = legend.map(((mark, words)) => [#box(mark)#sans(8pt, "\u{a0}\u{a0}" + in-all(words), fill: grey)])
  let entries = entries.map(entry => if measure(entry).width < width - 30mm { box(entry) } else { entry })
  grid(
    columns: (roomy(17mm), width - roomy(17mm)),
    align: (bottom + left, bottom + right),
    sans(8pt, "spielheft", weight: "bold"),
    par(leading: roomy(2.2mm), sans(8pt, entries.join([#h(4mm) ]))),
  )
}

// A line to cut along, from the paper's left to its right or to `until`, `y` below the top margin.
#let cut-across(y, until: auto) = {
  let out = margin.side - margin.reach
  let end = if until == auto { area.width + out } else { until }
  rule(5.5mm - out, y, end + out - 5.5mm, strokes.cut)
  place(top + left, dx: -out, dy: y - 2.2mm, icon("scissors", size: 4.4mm))
}

// A line to cut along, from the paper's top to its foot, `x` right of the left margin.
#let cut-down(x) = place(
  top + left,
  dx: x,
  dy: margin.reach - margin.top,
  line(angle: 90deg, length: paper.height - 2 * margin.reach, stroke: strokes.cut),
)

// The head and foot of a page for one game. These functions measure, so call them in a `context`.

// This passes names on to templates that were exported from release 1, which expect them here.
#import "icons.typ": *

// These are the names that this file itself uses.
#import "icons.typ": die-body, die-face, icon, marks, picture
#import "languages.typ": language-label
#import "lengths.typ": (
  emblem-clearance, fact-icon-side, fact-size, foot-size, narrow-margin-column, title-tracking,
  wide-area, wide-margin-column, wide-margin-threshold,
)
#import "theme.typ": (
  area, grey, in-all, in-language, ink, large, leading, margin, paper, red, roomy, rule, sans,
  strokes, title-weight,
)

// The type sizes that a title tries, from the largest down.
#let title-sizes = (36pt, 28pt, 22pt, 18pt)

// Where less than this is left beside the margin column, the head is laid out for a narrow page.
#let narrow-head = 120mm

// The least width of a further language's column, the gap between two, and the space over them.
#let translation-width = 56mm
#let translation-gap = 2.4mm
#let over-translations = 4.3mm

// The gap between the dice of an emblem, and the least gap between the emblem and the facts.
#let emblem-gap = 1.2mm
#let under-emblem = 3.5mm

// The least gap between the facts and the reminder beside them.
#let beside-facts = 4mm

// The width that the wordmark has at the left of the foot.
#let wordmark-width = roomy(17mm)

// The side of the scissors on a cut line, and the length that the line leaves free for them.
#let scissors-side = 4.4mm
#let scissors-room = 5.5mm

// Returns the width of the margin column, with the gap after it, in a text area of `width`.
#let margin-column(width) = {
  if width > wide-area { wide-margin-column } else { narrow-margin-column }
}

// Sets a title in the largest of `sizes` that fits one line, or else wraps it in the last.
#let fitted-title(title, width, sizes: title-sizes) = {
  let set-in(size) = sans(size, title, weight: title-weight, tracking: title-tracking)
  let size = sizes.find(size => measure(set-in(size)).width <= width)
  if size == none { size = sizes.last() }

  block(width: width, sans(size, par(leading: leading(1.05), set-in(size))))
}

// Draws one square of an emblem: a picture, or a die that shows pips, a pictogram or a sign.
#let emblem-tile(run, side) = {
  if "picture" in run { return picture(run.picture, side) }

  let fill = if ink { none } else { red }
  let paint = if ink { black } else { white }
  let face = if "die" in run {
    die-face(run.die, side, paint)
  } else if "icon" in run {
    align(center + horizon, icon(run.icon, size: 0.66 * side, paint: paint, hollow: ink))
  } else {
    let sign = run.values().first()
    let size = 1.3 * side / (sign.clusters().len() + 0.6)
    align(center + horizon, text(size: size, weight: title-weight, fill: paint, sign))
  }
  die-body(side, fill, face)
}

// Draws a game's emblem: up to three red dice or pictograms side by side, in at most `width`.
#let emblem(runs, side, width) = {
  let side = calc.min(side, (width + emblem-gap) / calc.max(runs.len(), 1) - emblem-gap)
  stack(dir: ltr, spacing: emblem-gap, ..runs.map(run => emblem-tile(run, side)))
}

// Sets a pictogram with its words, or nothing if there are no words.
#let head-fact(name, words) = if words not in (none, "") {
  let runs = ((icon: name), (text: " " + words))
  box(marks(runs, fact-size, weight: "semibold", icon-size: fact-icon-side))
}

// Says for how many players the minutes hold, if they differ from table to table.
#let timed-table(head) = if head.minutes != none and head.at("minutes_for", default: none) != none {
  let runs = ((text: "(" + str(head.minutes_for)), (icon: "pawn"), (text: ")"))
  box(marks(runs, foot-size, paint: grey))
}

// Says how many play, and for how long.
#let facts(head) = {
  let both = (head-fact("pawn", head.players), head-fact("clock", head.minutes))
  par(leading: roomy(3mm), both.join([#h(2.6mm) ]) + [ ] + timed-table(head))
}

// Sets a reminder of the rules with the function `style`. It keeps its line breaks where there are
// at most two lines and both fit.
#let reminder(lines, width, style) = {
  let as-written = lines.len() <= 2 and lines.all(line => measure(style(line)).width <= width)
  style(lines.join(if as-written { "\n" } else { " " }, default: ""))
}

// Sets the reminder in small type, a line for each language. Its parts line up if there is room.
#let reminder-lines(head, width) = {
  let lines = ()
  for (at, language) in head.texts.enumerate() {
    if language.reminder == () { continue }
    let weight = if at == 0 { "semibold" } else { "regular" }
    lines.push(language.reminder.map(part => sans(9pt, part, weight: weight)))
  }
  if lines == () { return }

  let count = lines.first().len()
  let parts = lines.flatten()
  let level = grid(columns: count, column-gutter: 3.4mm, row-gutter: roomy(1.8mm), ..parts)
  if lines.all(line => line.len() == count) and measure(level).width <= width {
    level
  } else {
    stack(spacing: roomy(2mm), ..lines.map(line => block(width: width, line.join(" "))))
  }
}

// Names the house rule, if the game is not played as the book has it.
#let house-rule(head) = if head.house_rule != none {
  sans(9pt, head.house_rule, weight: "bold", fill: red)
}

// Says where a sheet is handed out, such as "Round 2 · Table 3", if it belongs to an evening.
#let tag(head) = if head.at("tag", default: none) != none {
  sans(11pt, head.tag, weight: "bold", fill: red)
}

// Sets the title and reminder of a further language in a column of `width`.
// `tags` are those of all languages on the page.
#let translation(language, first-title, width, tags: ()) = in-language(language.lang, {
  // A title that says nothing new gives way to the language's label.
  let is-new = language.title != first-title
  let title = if is-new { language.title } else { language-label(language.lang, tags) }
  sans(9.5pt, title, weight: "bold", fill: red)
  linebreak()
  reminder(language.reminder, width - 1mm, words => sans(9.5pt, words))
})

// Sets the further languages side by side in `width`, as far as they have room.
#let translations(languages, first-title, width, tags: ()) = {
  let most = if large { 1 } else { calc.max(1, int(width / translation-width)) }
  let across = calc.clamp(languages.len(), 1, most)
  let column = (width + translation-gap) / across - translation-gap
  grid(
    columns: (column,) * across,
    column-gutter: translation-gap,
    row-gutter: roomy(3mm),
    ..languages.map(language => translation(language, first-title, column, tags: tags)),
  )
}

// Sets the large title and the reminder of the first language.
#let title-and-reminder(language, width) = {
  let sizes = if width < narrow-head { title-sizes.slice(1) } else { title-sizes }
  let style(words) = sans(11.5pt, words, weight: "semibold")

  v(0.4mm)
  fitted-title(language.title, width, sizes: sizes)
  v(4.8mm)
  block(par(reminder(language.reminder, width, style)))
}

// Sets the head of a game's first page: emblem, facts, title and reminder. Each further language
// gets its own title and reminder.
#let head(head, width) = {
  // In large print, the minutes' table would leave the title too little room beside it.
  let timed = head-fact("clock", head.minutes) + if not large { [ ] + timed-table(head) }
  let minutes-width = measure(timed).width
  let indent = calc.max(margin-column(width), minutes-width + beside-facts)
  let inner = width - indent
  let (first, ..others) = head.texts
  let tag = tag(head)

  // Where the page is narrow for its type, the further languages use the margin column too.
  let is-cramped = large or inner < narrow-head or others.len() > 2
  let span = if is-cramped { width } else { inner }
  let tags = head.texts.map(language => language.lang)
  let further = if others != () {
    v(over-translations) + translations(others, first.title, span, tags: tags)
  }

  let main = in-language(first.lang, {
    title-and-reminder(first, inner)
    if not is-cramped { further }
  })
  let about = block(width: indent - 2mm, {
    if tag != none and not is-cramped { block(below: 3mm, tag) }
    facts(head)
  })
  let emblem-side = if indent > wide-margin-threshold { 19mm } else { 14mm }
  let margin-height = emblem-side + under-emblem + measure(about).height
  let height = calc.max(measure(main, width: inner).height, margin-height)

  block(width: width, {
    if tag != none and is-cramped { block(below: roomy(3mm), tag) }
    block(width: width, height: height, {
      place(top + left, emblem(head.emblem, emblem-side, indent - emblem-clearance))
      place(bottom + left, about)
      place(top + left, dx: indent, block(width: inner, main))
    })
    if is-cramped { further }
    if head.house_rule != none { v(3.4mm) + pad(left: width - span, house-rule(head)) }
  })
}

// Sets the head of a game's further pages, which has only the title and any tag.
#let short-head(head, width) = {
  let tag = tag(head)
  let tag-width = if tag == none { 0pt } else { measure(tag).width + 4mm }
  let title = fitted-title(head.texts.first().title, width - tag-width, sizes: (22pt, 18pt))
  if tag == none { return title }

  grid(columns: (width - tag-width, tag-width), align: (left, right + bottom), title, tag)
}

// Sets a mark of the legend with its words. An entry that fits a line is not broken.
#let legend-entry(mark, words, width) = {
  let entry = [#box(mark)#sans(foot-size, "\u{a0}\u{a0}" + in-all(words), fill: grey)]
  let longest-unbroken = width - 30mm
  if measure(entry).width < longest-unbroken { box(entry) } else { entry }
}

// Sets the wordmark, and says what the page's marks mean. `legend` holds (mark, words) pairs.
#let foot(width, legend: ()) = {
  let entries = legend.map(((mark, words)) => legend-entry(mark, words, width))
  grid(
    columns: (wordmark-width, width - wordmark-width),
    align: (bottom + left, bottom + right),
    sans(foot-size, "spielheft", weight: "bold"),
    par(leading: roomy(2.2mm), sans(foot-size, entries.join([#h(4mm) ]))),
  )
}

// Draws a line to cut along, `y` below the top margin, from the paper's left to its right or to
// `until`.
#let cut-across(y, until: auto) = {
  let overhang = margin.side - margin.reach
  let end = if until == auto { area.width + overhang } else { until }

  rule(scissors-room - overhang, y, end + overhang - scissors-room, strokes.cut)
  place(top + left, dx: -overhang, dy: y - scissors-side / 2, icon("scissors", size: scissors-side))
}

// Draws a line to cut along, `x` right of the left margin, from the paper's top to its foot.
#let cut-down(x) = place(
  top + left,
  dx: x,
  dy: margin.reach - margin.top,
  line(angle: 90deg, length: paper.height - 2 * margin.reach, stroke: strokes.cut),
)

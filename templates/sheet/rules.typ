// A rule card has a game's whole rules, with the languages side by side where the page allows it.
#import "../head.typ": emblem, fitted-title, foot, head, house-rule, margin-column
#import "../lengths.typ": emblem-clearance, small-emblem-side
#import "../theme.typ": (
  area, grey, in-all, in-language, large, leading, red, roomy, sans, serif, strokes,
)

// The type size of the rules and of their heads.
#let rules-size = 10.5pt

// The gap between two languages, and the least distance from the start of one to that of the next.
#let language-gap = 6mm
#let least-language-pitch = 62mm

// The space over each of the lines that part head, languages and foot.
#let over-line = 6mm

// Sets paragraphs of rule text.
#let prose(paragraphs) = {
  set par(leading: leading(14 / 10.5), spacing: leading(1.8), linebreaks: "optimized")
  paragraphs.map(paragraph => par(serif(rules-size, paragraph))).join()
}

// Sets the head of a section of the rules.
#let section-head(words) = sans(rules-size, words, weight: "bold", fill: red)

// Sets one language, with its heads in the margin column.
#let with-side-heads(rules, width) = {
  let rows = rules.sections.map(section => (section-head(section.head), prose(section.paragraphs)))
  grid(columns: (margin-column(width), 1fr), row-gutter: 5mm, ..rows.flatten())
}

// Sets a language's section at position `at` under its head, or an empty cell if it has none.
#let section-cell(rules, at) = {
  let section = rules.sections.at(at, default: none)
  if section == none { return [] }

  let head = block(sticky: true, below: roomy(2.6mm), section-head(section.head))
  in-language(rules.lang, head + prose(section.paragraphs))
}

// Sets languages in columns, whose sections start level.
#let side-by-side(languages) = {
  let count = calc.max(..languages.map(rules => rules.sections.len()))
  let rows = range(count).map(at => languages.map(rules => section-cell(rules, at)))
  grid(
    columns: (1fr,) * languages.len(),
    column-gutter: language-gap,
    row-gutter: roomy(5.4mm),
    ..rows.flatten(),
  )
}

// Sets the rules in all languages, under a line that has the space `top` over it.
#let rule-text(sheet, top) = {
  let width = area.width
  let count = sheet.rules.len()
  let most = if large { 1 } else { int((width + language-gap) / least-language-pitch) }
  let across = calc.ceil(count / calc.ceil(count / most))

  for (at, languages) in sheet.rules.chunks(across).enumerate() {
    let above = if at == 0 { top } else { over-line }
    block(sticky: true, above: above, below: 4.6mm, line(length: width, stroke: strokes.heavy))
    if count == 1 and not large {
      in-language(languages.first().lang, with-side-heads(languages.first(), width))
    } else {
      side-by-side(languages)
    }
  }
}

// Sets a rule card with a full head and a foot. Call it in a `context`.
#let rule-card(sheet) = {
  let foot-line = line(length: area.width, stroke: strokes.thin)
  block(sticky: true, head(sheet.head, area.width))
  rule-text(sheet, over-line)
  block(above: over-line, below: 2.6mm, sticky: true, foot-line)
  foot(area.width)
}

// Sets a head without reminders, so that cards can share a page.
#let low-head(head) = {
  let (first, ..others) = head.texts.map(language => language.title).dedup()
  let indent = margin-column(area.width)
  let emblem = emblem(head.emblem, small-emblem-side, indent - emblem-clearance)

  grid(columns: (indent, 1fr), align: bottom, emblem, {
    fitted-title(first, area.width - indent, sizes: (21pt, 18pt))
    if others != () { block(above: roomy(3mm), sans(9.5pt, in-all(others), fill: grey)) }
    if head.house_rule != none { block(above: roomy(2.6mm), house-rule(head)) }
  })
}

// Sets several cards, as many to a page as fit it whole. Call it in a `context`.
#let rule-cards(sheets) = for sheet in sheets {
  let card = block(sticky: true, low-head(sheet.head)) + rule-text(sheet, 3.4mm)
  let is-long = measure(card, width: area.width).height > area.height
  block(width: 100%, below: 10mm, breakable: is-long, card)
}

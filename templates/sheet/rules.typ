// A rule card: a game's whole rules, with the languages side by side where the page allows it.
#import "../head.typ": *

#let prose(paragraphs) = {
  set par(leading: leading(14 / 10.5), spacing: leading(1.8), linebreaks: "optimized")
  paragraphs.map(paragraph => par(serif(10.5pt, paragraph))).join()
}

#let section-head(words) = sans(10.5pt, words, weight: "bold", fill: red)

// One language, with its heads in the margin column.
#let with-side-heads(rules, width) = grid(
  columns: (margin-column(width), 1fr),
  row-gutter: 5mm,
  ..rules.sections.map(section => (section-head(section.head), prose(section.paragraphs))).flatten(),
)

// Languages in columns, whose sections start level.
#let side-by-side(languages) = grid(
  columns: (1fr,) * languages.len(),
  column-gutter: 6mm,
  row-gutter: roomy(5.4mm),
  ..range(calc.max(..languages.map(rules => rules.sections.len()))).map(at => languages.map(rules => {
    let section = rules.sections.at(at, default: none)
    if section == none { [] } else {
      in-language(rules.lang, block(sticky: true, below: roomy(2.6mm), section-head(section.head)) + prose(section.paragraphs))
    }
  })).flatten(),
)

#let rule-text(sheet, top) = {
  let width = area.width
  let most = if large { 1 } else { int((width + 6mm) / 62mm) }
  let across = calc.ceil(sheet.rules.len() / calc.ceil(sheet.rules.len() / most))
  for (at, languages) in sheet.rules.chunks(across).enumerate() {
    block(sticky: true, above: if at == 0 { top } else { 6mm }, below: 4.6mm, line(length: width, stroke: strokes.heavy))
    if sheet.rules.len() == 1 and not large {
      in-language(languages.first().lang, with-side-heads(languages.first(), width))
    } else { side-by-side(languages) }
  }
}

// Call it in a `context`.
#let rule-card(sheet) = {
  block(sticky: true, head(sheet.head, area.width))
  rule-text(sheet, 6mm)
  block(above: 6mm, below: 2.6mm, sticky: true, line(length: area.width, stroke: strokes.thin))
  foot(area.width)
}

// A head without reminders, so that cards can share a page.
#let low-head(head) = {
  let (first, ..others) = head.texts.map(language => language.title).dedup()
  let indent = margin-column(area.width)
  grid(columns: (indent, 1fr), align: bottom, emblem(head.emblem, 10.4mm, indent - 4.5mm), {
    fitted-title(first, area.width - indent, sizes: (21pt, 18pt))
    if others != () { block(above: roomy(3mm), sans(9.5pt, in-all(others), fill: grey)) }
    if head.house_rule != none { block(above: roomy(2.6mm), house-rule(head)) }
  })
}

// Several cards, as many to a page as fit it whole.
#let rule-cards(sheets) = for sheet in sheets {
  let card = block(sticky: true, low-head(sheet.head)) + rule-text(sheet, 3.4mm)
  block(width: 100%, below: 10mm, breakable: measure(card, width: area.width).height > area.height, card)
}

// Sets the paragraphs, lists and tables of a rule text, for the booklet and for rule cards.
//
// They take the type and the line pitch that are set round them.
#import "icons.typ": marks
#import "theme.typ": fonts, red, strokes

// A die among words is this many times as large as the type, but no smaller than the least side.
#let die-share = 1.08
#let least-die-side = 3.6mm

// The room on each side of a die, which keeps two dice apart.
#let beside-die = 0.3mm

// The space after an item's dash, and the space round a table's cells.
#let after-dash = 0.4em
#let cell-inset = (x: 0.45em, y: 0.42em)

// Draws a die in a line of type. A screen reader says its number.
#let die-in-line(face) = context {
  let side = calc.max(least-die-side, die-share * text.size)
  let drawn = marks(((die: face),), text.size, die-size: side)
  show figure: it => it.body
  box(inset: (x: beside-die), figure(alt: str(face), outlined: false, numbering: none, drawn))
}

// Sets words with dice among them. No line breaks between dice that are written together.
#let phrase(words) = {
  let set-run(run) = if "die" in run { die-in-line(run.die) } else { run.text }
  words.runs.map(set-run).join(sym.wj)
}

// Sets the items of a list, each after a dash.
#let rule-list(items) = context list(
  marker: text(fill: red, "–"),
  body-indent: after-dash,
  spacing: par.leading + 0.1em,
  ..items.map(phrase),
)

// Sets a table, with a line under each row and none between its columns.
#let rule-table((head, rows)) = {
  let count = rows.first().len()
  let head-cell(words) = text(weight: "semibold", phrase(words))
  let header = if head != none { (table.header(..head.map(head-cell)),) }

  set text(font: fonts.sans)
  table(
    columns: count,
    align: left + top,
    inset: (x, _) => (
      left: if x == 0 { 0pt } else { cell-inset.x },
      right: if x == count - 1 { 0pt } else { cell-inset.x },
      y: cell-inset.y,
    ),
    stroke: (x: none, y: strokes.thin),
    ..header,
    ..rows.flatten().map(phrase),
  )
}

// Sets one block of a rule text. A `lead` starts a paragraph, and stands over a list or a table.
#let rule-block(part, lead: none) = if "paragraph" in part {
  par(lead + phrase(part.paragraph))
} else {
  if lead != none { par(lead) }
  let body = if "list" in part { rule-list(part.list) } else { rule-table(part.table) }
  context block(spacing: par.spacing, body)
}

// Sets a passage of the booklet, after `lead`. It has a block only if it is more than plain text.
#let passage-block(passage, lead: none) = {
  let part = passage.at("block", default: none)
  if part == none { par(lead + passage.text) } else { rule-block(part, lead: lead) }
}

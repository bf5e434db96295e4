// The first page: the rounds in their order, and what to bring.
#import "parts.typ": *

#let indent = margin-column(area.width)

#let round-facts(round) = {
  let fact(name, words) = marks(((icon: name), (text: " " + words)), 9.5pt, weight: "semibold", icon-size: roomy(4mm))
  grid(
    columns: (roomy(12mm), roomy(12mm), roomy(17mm)),
    align: horizon,
    if round.skill != none { luck(round.skill, size: roomy(2.4mm)) },
    fact("flag", str(round.plays) + "×"),
    fact("clock", str(round.minutes) + "\u{a0}min"),
  )
}

#let round-row(at, round) = {
  let (first, ..others) = round.head.texts
  let width = area.width - indent
  let is-wide = width > 120mm and not large
  let titles = {
    sans(15pt, first.title, weight: if ink { "bold" } else { "black" })
    let others = others.map(other => other.title).dedup().filter(title => title != first.title)
    if others != () {
      let words = sans(9.5pt, in-all(others), fill: grey)
      [#h(1.4mm) #if measure(words).width < width - 45mm { box(words) } else { words }]
    }
  }
  let words = block(width: width, in-language(first.lang, {
    if is-wide { grid(columns: (1fr, auto), column-gutter: 4mm, titles, round-facts(round)) } else { block(titles) }
    if first.reminder != () { block(above: roomy(2.8mm), sans(9.5pt, first.reminder.join(" "))) }
    if round.head.house_rule != none { block(above: roomy(2.4mm), house-rule(round.head)) }
    if not is-wide { block(above: roomy(2.8mm), round-facts(round)) }
  }))
  let height = calc.max(measure(words).height, 10mm) + 6mm
  (height: height, rows: 1, draw: growth => {
    inside(0pt, 0pt, indent, height + growth, horizon, round-number(at))
    if indent > 30mm { inside(0pt, 0pt, indent - 4.5mm, height + growth, horizon + right, emblem(round.head.emblem, 9mm, 20mm)) }
    inside(indent, 0pt, width, height + growth, horizon, words)
    line-at(0pt, height + growth, area.width, strokes.thin)
  })
}

// Things to tick off, a few to a line.
#let things(night) = {
  let across = calc.max(1, int((area.width - indent) / roomy(46mm)))
  let thing(words) = grid(
    columns: (roomy(6.4mm), 1fr),
    block(width: roomy(4mm), height: roomy(4mm), stroke: strokes.field),
    pad(top: roomy(0.7mm), {
      sans(11pt, words.first(), weight: "bold")
      for other in words.dedup().slice(1) { linebreak() + sans(9pt, other, fill: grey) }
    }),
  )
  let (first, ..others) = night.words.bring
  let heading = sans(10.5pt, first, weight: "bold", fill: red) + others.map(word => linebreak() + sans(9pt, word, fill: grey)).join()
  let lines = night.bring.chunks(across).map(line => grid(columns: (1fr,) * across, column-gutter: 3mm, ..line.map(thing)))
  if large or indent < 30mm {
    (band(pad(top: 8mm, text(fill: red, in-all-bold(10.5pt, night.words.bring)))), ..lines.map(line => band(pad(top: 4mm, line))))
  } else {
    lines.enumerate().map(((at, line)) => band(pad(
      top: if at == 0 { 8mm } else { 4mm },
      grid(columns: (indent, 1fr), if at == 0 { pad(top: 0.7mm, heading) }, line),
    )))
  }
}

#let programme(night) = {
  let names = night.names.filter(name => name != none)
  let guests = if night.seated == () and names != () { pad(left: indent, bottom: roomy(2.2mm), sans(11pt, in-all(names), weight: "bold")) }
  let top = band(block(width: 100%, inset: (top: 2mm), stroke: (bottom: strokes.heavy), guests))
  let legend = (
    (legend-icon("round"), night.words.round),
    (legend-icon("flag"), night.words.plays),
    (luck(1, size: roomy(1.8mm)), night.words.luck),
    (luck(3, size: roomy(1.8mm)), night.words.skill),
  )
  own-pages(night.heads.programme, _ => (top, ..night.rounds.enumerate().map(round => round-row(..round)), ..things(night)), legend: legend)
}

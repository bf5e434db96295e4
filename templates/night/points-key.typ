// The key under the standings says what each place is worth, and who ranks first in a tie.
#import "../icons.typ": icon, marks, pictograms
#import "../lengths.typ": wide-area
#import "../sheet/parts.typ": in-all-bold
#import "../theme.typ": area, in-all, in-language, large, red, roomy, sans
#import "parts.typ": band, title-of

// Two parts stand side by side where the page is wide for its type, with `part-gap` between them.
#let are-parts-paired = area.width > wide-area and not large
#let part-gap = 6mm

// The space over a part, that under its heading, and that between its lines and its entries.
#let over-part = roomy(2.4mm)
#let under-heading = roomy(2.2mm)
#let line-gap = roomy(1.8mm)
#let entry-gap = roomy(3.6mm)

// The space between the languages of a text, beyond the gap that all bands have.
#let between-languages = if large { 2.4mm } else { 0pt }

// A band lists no more entries than this, so that it fits any page.
#let entries-in-a-band = 16

// The pictogram for a loser. The pictograms of release 1 have no sad face.
#let loser-sign = if "sad" in pictograms { "sad" } else { "down" }

// Returns the band for a part.
#let part-band(body) = band(pad(top: over-part, body))

// Returns the bands for up to two parts, which are `widths` wide if they stand side by side.
#let paired(widths, ..parts) = {
  let parts = parts.pos().filter(part => part != none)
  if parts.len() < 2 or not are-parts-paired { return parts.map(part-band) }
  (part-band(grid(columns: widths, column-gutter: part-gap, ..parts)),)
}

// Sets a heading in each language.
#let part-heading(words, after: none) = block(below: under-heading, {
  text(fill: red, in-all-bold(9pt, words))
  if after != none [#h(entry-gap, weak: true)#sym.zws#box(after)]
})

// Sets a number of points.
#let worth(points) = sans(11pt, points, weight: "bold")

// Sets a pictogram and a number.
#let signed(name, number) = marks(((icon: name), (text: number)), 9pt, icon-size: roomy(3.2mm))

// Sets entries in a paragraph, and breaks only those that are longer than a line.
#let entries(all, leading: line-gap) = block(par(
  leading: leading,
  all.map(box).join([#h(entry-gap, weak: true)#sym.zws]),
))

// Sets places, each over its points.
#let places-table(pairs) = {
  let entry((places, points)) = stack(spacing: line-gap, sans(9pt, places), worth(points))
  entries(pairs.map(entry), leading: 2 * line-gap)
}

// Sets the points of each place. The last entry is for all further places.
#let place-part(night) = {
  let pairs = night.place_points.enumerate(start: 1).map(((place, points)) => {
    (str(place) + ".", str(points))
  })
  pairs.push((str(pairs.len() + 1) + ". …", "0"))
  part-heading(night.words.points) + places-table(pairs)
}

// Returns the parts that say what each gets of those who tie. Only the first has a heading.
#let shared-parts(night) = {
  let pair(tie) = (str(tie.first) + ".–" + str(tie.last) + ".", tie.points)
  let tables = night.points_key.shared.map(pair).chunks(entries-in-a-band).map(places-table)
  tables.enumerate().map(((at, table)) => if at == 0 { part-heading(night.words.shared) } + table)
}

// Sets the points of games that name only a winner or a loser, for each size of table. `words` are
// the heading, and the pictogram `sign` stands for the one who is named.
#let lone-part(lone, words, sign, others) = if lone != none {
  let row(table) = (
    signed("pawn", str(table.sides) + ":"),
    [#icon(sign, size: roomy(3.2mm), baseline: roomy(0.3mm)) #worth(table.one)],
    [#sans(9pt, in-all(others))\u{a0}\u{a0}#worth(table.others)],
  )
  part-heading(words, after: signed("round", lone.rounds.map(str).join(", ")))
  grid(columns: 3, column-gutter: entry-gap, row-gutter: line-gap, ..lone.tables.map(row).flatten())
}

// Returns a band for each language that says who ranks first among those with equal totals.
#let tie-bands(night) = {
  let languages = night.heads.standings.texts.zip(night.words.tie, night.tie_rule)
  languages.enumerate().map(((at, (language, word, rule))) => {
    let heading = sans(9pt, word, weight: "bold", fill: red)
    let line = in-language(language.lang, [#heading#h(1.6mm)#sans(9pt, rule)])
    band(pad(top: if at == 0 { over-part } else { between-languages }, line))
  })
}

// Returns the bands that name the game of each round that counts.
#let round-bands(night) = {
  let entry(round) = [#signed("round", str(round.number)) #sans(9pt, title-of(round))]
  let lists = night.rounds.filter(round => round.is_ranked).map(entry).chunks(entries-in-a-band)
  lists.map(entries).map(part-band)
}

// Returns the bands of the key.
#let key-bands(night) = {
  let words = night.words
  let (only_winner, only_loser) = night.points_key
  let shared = shared-parts(night)

  paired((auto, 1fr), place-part(night), shared.at(0, default: none))
  shared.slice(calc.min(1, shared.len())).map(part-band)
  paired(
    (1fr, 1fr),
    lone-part(only_winner, words.only-winner, "crown", words.others),
    lone-part(only_loser, words.only-loser, loser-sign, words.others),
  )
  tie-bands(night)
}

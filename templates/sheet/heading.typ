// The words of a table's row that has no cells, and stands over the rows that follow.
#import "../icons.typ": marks
#import "../theme.typ": grey, in-all, red, sans
#import "parts.typ": in-all-bold

// The type size of a heading, and the gap between two of its parts.
#let heading-size = 9pt
#let part-gap = 1.5mm

// Sets a heading's key, label, hint and aids, as far as it has them, as one paragraph.
#let heading-words(row) = {
  let parts = ()
  if row.key != () { parts.push(marks(row.key, heading-size, weight: "bold", paint: red)) }
  parts.push(text(fill: red, in-all-bold(heading-size, row.label)))
  if row.hint != () { parts.push(sans(heading-size, in-all(row.hint), fill: grey)) }
  parts += row.aid.map(aid => marks(aid, heading-size))
  parts.join([#h(part-gap) ])
}

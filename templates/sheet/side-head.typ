// The head of a side's column in a table.
#import "../theme.typ": grey, layer, roomy, sans, strokes
#import "lengths.typ": head-lift, nameless-lift
#import "parts.typ": inside, nameless
#import "table-plan.typ": name-pitch

// Where the number of a side without a name stands: beside its pawn, and over its line.
#let seat-number-indent = 3.6mm
#let seat-number-lift = 1.5mm

// Draws the names over a side's column. Where each partner has a throw box, each name starts `step`
// further right, and a line leads from it to the box. A side without names shows any `number`.
#let side-head(names, width, height, step, number: none) = {
  let has-leads = step > 0pt
  let lowest = if has-leads { roomy(2.8mm) } else { head-lift }

  block(width: width, height: height, stroke: (bottom: strokes.heavy), {
    for (at, name) in names.enumerate() {
      if name == none { continue }
      let lift = (names.len() - 1 - at) * name-pitch + lowest
      inside(at * step, 0pt, width, height - lift, bottom, name)
      if has-leads {
        let length = lift - roomy(1.2mm)
        let lead = line(angle: 90deg, length: length, stroke: strokes.thin)
        layer(at * step + 1mm, height - length, lead)
      }
    }
    if names.all(name => name == none) {
      layer(0pt, height - nameless-lift, nameless)
      if number != none {
        let words = sans(9pt, str(number), fill: grey)
        inside(seat-number-indent, 0pt, width, height - seat-number-lift, bottom, words)
      }
    }
  })
}

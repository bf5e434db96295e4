// What a laser draws on a plate: a mat or the fields of a slip, on a page of just its size.
//
// spielheft reads the page back. Lines are scored, dark fills and type are engraved, and pale
// fills hide what is under them.
#import "icons.typ": marks
#import "sheet/figure.typ": field-face, figure-of
#import "sheet/misfit.typ": with-titled-misfits
#import "theme.typ": in-all, layer, sans, setup

#let plate = json("/document.json")

// The type sizes of the title and of the legend.
#let title-size = 22pt
#let legend-size = 9pt

// The side of a pictogram in the legend, at which its scored lines still stand apart.
#let legend-icon-side = 5mm

// The gap between the figure and what stands over or under it.
#let gap = 5mm

// The size of a field's key, as a share of the field's shorter side.
#let key-share = 0.5

// Sets the marks and words of a field in the room that its hole leaves.
#let moved-face(face) = {
  let (width, height) = face.size.map(side => side * 1mm)
  let share = key-share * face.field_side / calc.min(..face.size)
  let paint = if face.is_reversed { white } else { black }
  let drawn = field-face(face, width, height, paint: paint, share: share)
  if face.is_turned { drawn = rotate(180deg, drawn) }

  let (x, y) = face.at.map(length => length * 1mm)
  let room = block(width: width, height: height, align(center + horizon, drawn))
  layer(x - width / 2, y - height / 2, room)
}

// Sets a mark of the legend beside its words.
#let legend-entry(entry) = {
  let sizes = (icon-size: legend-icon-side, die-size: legend-icon-side)
  (marks(entry.marks, legend-size, ..sizes), sans(legend-size, in-all(entry.words)))
}

#show: setup.with(title: plate.game, lang: plate.lang)
#set page(width: plate.figure.width * plate.scale * 1mm, height: auto, margin: 0pt)

// Holes are measured from the page's corner, so the title stands over it, outside the page.
#if plate.title != none {
  let title = sans(title-size, plate.title, weight: "black")
  block(width: 100%, height: 0pt, place(bottom + left, dy: -gap, title))
}

#with-titled-misfits(plate.game, context {
  let figure = figure-of(plate.figure, plate.scale)
  block(width: 100%, {
    figure
    place(top + left, block(width: 100%, plate.moved_faces.map(moved-face).join()))
  })
})

#if plate.legend != () {
  v(gap)
  grid(
    columns: (auto, 1fr),
    column-gutter: 2.5mm,
    row-gutter: 4mm,
    align: (center + horizon, left + horizon),
    ..plate.legend.map(legend-entry).flatten(),
  )
}

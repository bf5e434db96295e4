// A mat, which the whole table plays on.
#import "figure.typ": figure-of

// The room that a mat leaves free above and below itself, in all.
#let mat-clearance = 3mm

// A mat goes on the next page if the head would shrink it to less than this share of its size.
#let least-mat-share = 0.7

// Returns the one band of a mat, which fills its page.
#let mat-band(figure, width, room) = {
  let scale-for(height) = calc.min(
    width / (figure.width * 1mm),
    (height - mat-clearance) / (figure.height * 1mm),
  )
  let is-cramped = scale-for(room.first) < least-mat-share * scale-for(room.later)
  let height = if is-cramped { room.later } else { room.first }

  let drawn = place(center + horizon, figure-of(figure, scale-for(height)))
  (height: height, rows: 0, draw: _ => block(width: width, height: height, drawn))
}

// Returns the body of a mat, as `pages.typ` describes it.
#let body(sheet, width) = {
  let figure = sheet.body.figure
  (bands: (room, _) => (mat-band(figure, width, room),), gap: 0pt, repeats: false, legend: ())
}

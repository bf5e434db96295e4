// A mat for the whole table.
#import "figure.typ": *

// A mat fills its page. One that the head would leave much smaller goes on the next.
#let body(sheet, width) = {
  let figure = sheet.body.figure
  let bands(room, _) = {
    let fitted(height) = calc.min(width / (figure.width * 1mm), (height - 3mm) / (figure.height * 1mm))
    let height = if fitted(room.first) < 0.7 * fitted(room.later) { room.later } else { room.first }
    let drawn = figure-of(figure, fitted(height))
    ((height: height, rows: 0, draw: _ => block(width: width, height: height, place(center + horizon, drawn))),)
  }
  (bands: bands, gap: 0pt, repeats: false, legend: ())
}

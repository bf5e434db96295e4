// The ISBN as an EAN-13 at its nominal size, which is the same on every page and in every style.
#import "measures.typ": described

// The width of the thinnest bar, which is called a module.
#let module = 0.33mm

// The modules of the code, and those that stay white to its left and right.
#let code-modules = 95
#let quiet-modules = (left: 11, right: 7)

// The height of the bars. The guard bars, which start at these modules, reach down between the digits.
#let bar-height = 22.85mm
#let guard-height = bar-height + 5 * module
#let guard-starts = (0, 2, 46, 48, 92, 94)

// The height of the bars with the digits under them.
#let code-height = 25.93mm

// The modules of one digit, and the first module of each half of the code.
#let digit-modules = 7
#let half-starts = (3, 50)

// The type sizes of the digits and of the line over the bars, and the gap under that line.
#let digit-size = 10.5pt
#let label-size = 8.5pt
#let under-label = 1.4mm

// The width of the code with its quiet zones.
#let barcode-width = (quiet-modules.left + code-modules + quiet-modules.right) * module

// Returns how far a module of the code is from the left edge of the quiet zone.
#let offset(start) = (quiet-modules.left + start) * module

// Returns the module at which the digit at position `nth` starts. The first has no bars of its own.
#let digit-start(nth) = {
  if nth == 0 { return -digit-modules - 1 }
  half-starts.at(calc.quo(nth - 1, 6)) + digit-modules * calc.rem(nth - 1, 6)
}

// Draws the bars, with the digits under them.
#let bars-and-digits(code) = block(width: barcode-width, height: code-height, {
  for bar in code.bars {
    let height = if bar.start in guard-starts { guard-height } else { bar-height }
    let shape = rect(width: bar.width * module, height: height, fill: black, stroke: none)
    place(top + left, dx: offset(bar.start), shape)
  }
  for (nth, digit) in code.digits.clusters().enumerate() {
    let cell = box(width: digit-modules * module, align(center, text(size: digit-size, digit)))
    place(bottom + left, dx: offset(digit-start(nth)), cell)
  }
})

// Sets the barcode under its line "ISBN …".
#let barcode(code) = block(width: barcode-width, breakable: false, {
  set text(fill: black, dir: ltr)
  let beyond-bars = (quiet-modules.left - quiet-modules.right) * module
  pad(left: beyond-bars, align(center, text(size: label-size, code.label)))
  v(under-label)
  described(code.label, bars-and-digits(code))
})

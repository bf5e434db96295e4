// What stands in the middle of a slip's fields: a number that is not crossed off, and what it does.
#import "../icons.typ": marks
#import "../theme.typ": cap-height, red, roomy, sans, title-weight
#import "parts.typ": within

// The least room for the centre, and how much of it is left free at each side.
#let centre-room = (width: roomy(21mm), height: roomy(11.9mm))
#let centre-inset = 1mm

// The smallest and the largest type of the key.
#let least-key-size = 18pt
#let most-key-size = 68pt

// The height that the key leaves to an aid, and that it leaves free in any case.
#let aid-room = 11mm
#let key-clearance = 4mm

// Sets the centre's key.
#let centre-key(centre, size) = marks(centre.key, size, weight: title-weight, paint: red)

// Sets the centre's aid.
#let centre-aid(centre) = marks(centre.aid, 11pt, weight: "bold", paint: red, icon-size: 6mm)

// Sets the centre's label, with a line for each language.
#let centre-label(centre) = sans(9pt, centre.label.dedup().join("\n"), fill: red)

// Returns the height that the centre's label takes, with the space over it.
#let label-room(centre) = {
  if centre.label == () { 0pt } else { measure(centre-label(centre)).height + roomy(4.4mm) }
}

// Returns the least `width` and `height` of a centre, which are zero if there is none.
#let centre-size(centre) = {
  if centre == none { return (width: 0pt, height: 0pt) }

  let parts = (centre-key(centre, least-key-size), centre-aid(centre), centre-label(centre))
  let widest = calc.max(..parts.map(part => measure(part).width))
  (
    width: calc.max(centre-room.width, widest + 2 * centre-inset),
    height: centre-room.height + label-room(centre),
  )
}

// Sets a centre, with its key as large as `width` and `height` allow.
#let centre-of(centre, width, height) = {
  let under = ()
  if centre.aid != () { under.push(centre-aid(centre)) }
  let key-height = height - under.len() * aid-room - label-room(centre) - key-clearance
  if centre.label != () { under.push(centre-label(centre)) }

  let size = within(key-height / cap-height, least-key-size, most-key-size)
  let key-width = measure(centre-key(centre, size)).width
  if key-width > width { size *= width / key-width }

  let gap = if height - label-room(centre) > 20mm { 4.4mm } else { 2mm }
  align(center, stack(spacing: gap, centre-key(centre, size), ..under))
}

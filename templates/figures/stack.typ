// The figure `stack`: a tower and then its dice side by side, or a tower that grows until it falls.
#import "../icons.typ": icon
#import "../theme.typ": red, sans, strokes
#import "cube.typ": cube, pile
#import "parts.typ": (
  abreast, arrow, die-side, figure-die, lost, player, skipped, strip-die-side, u,
  flowed,
)
#import "signs.typ": sign-side
#import "turns.typ": item-cells

// The sides of a cube in a thrown tower, in one that is taken apart, and in one that is built.
#let tower-side = 9 * u
#let apart-side = 7.6 * u
#let floor-side = strip-die-side

// The widths that a die of a tower that is taken apart has at least and at most.
#let apart-pitch = (least: 10.4 * u, most: 16 * u)

// What the tower, the total and an answer take of the line in which those dice stand.
#let beside-apart = 78 * u

// In a narrower figure, one eye serves both the tower and its topmost die.
#let least-width-for-two-eyes = 150 * u

// The eye beside the one face that can be seen.
#let eye = icon("eye", size: 4.6 * u)

// Draws a thrown tower. The joints in which faces are hidden are red.
#let tower(tower, width) = {
  let cubes = tower.tops.map(face => cube(tower-side, upper: face, hides-underside: true))
  if width < least-width-for-two-eyes { return pile(cubes, tower-side) }
  grid(columns: 2, column-gutter: 1.5 * u, align: top, pile(cubes, tower-side), eye)
}

// Draws one die between its top and its underside, and under them their sum.
#let opened-die(face, is-topmost, pitch) = {
  let stem = line(angle: 90deg, length: 1.8 * u, stroke: strokes.thin)
  let number(value) = sans(11pt, str(value), weight: "bold")
  let underside = 7 - face
  box(width: pitch, {
    grid(
      columns: 100%,
      align: center,
      row-gutter: 0.7 * u,
      figure-die(face, state: if is-topmost { "plain" } else { "counts" }),
      stem,
      cube(apart-side, upper: face, top-counts: not is-topmost),
      stem,
      figure-die(underside, state: "counts"),
      pad(y: u, line(length: die-side + u, stroke: strokes.thin)),
      number(face + underside),
    )
    if is-topmost {
      place(top + left, dx: (pitch - die-side) / 2 - 5.4 * u, dy: 1.7 * u, eye)
    } else {
      place(bottom + left, dx: -u, sans(11pt, "+"))
    }
  })
}

// Draws the dice of a tower side by side, from the top down.
#let apart(apart, width) = {
  let lead = arrow(length: 4 * u)
  let total = sans(11pt, "= " + strong(str(apart.total)))
  let room = (width - beside-apart) / apart.tops.len()
  let pitch = calc.max(apart-pitch.least, calc.min(apart-pitch.most, room))

  let dice = apart.tops.rev().enumerate().map(((nth, face)) => opened-die(face, nth == 0, pitch))
  let row = flowed((..dice, total), width - 7 * u, gap: 0pt, alignment: bottom)
  abreast(lead, row)
}

// Draws dice that have tumbled down, under a cross.
#let ruin(floors) = {
  let tilts = (-14deg, 9deg, 31deg, -24deg, 17deg, 42deg)
  let pitch = 1.25 * floor-side
  let across = calc.min(3, floors.len())
  let layers = calc.ceil(floors.len() / 3)
  box(width: calc.max(1, across) * pitch, height: layers * pitch + sign-side + u, {
    for (nth, floor) in floors.enumerate() {
      let die = rotate(tilts.at(nth), figure-die(calc.abs(floor.face), side: floor-side))
      let x = calc.rem(nth, 3) * pitch + 0.7 * u
      place(bottom + left, dx: x, dy: -calc.quo(nth, 3) * pitch - 0.6 * u, die)
    }
    place(top + center, lost(sign-side))
  })
}

// Draws a tower after an attempt, with its height. What has just been put on it is red.
#let building(building, width) = {
  if building.has_fallen { return ruin(building.floors) }
  let paint(floor) = if floor.is_new { red } else { black }
  let cubes = building.floors.map(floor => cube(floor-side, front: floor.face, paint: paint(floor)))
  let drawn = pile(cubes, floor-side)
  if building.height > building.floors.len() {
    drawn = grid(align: center, row-gutter: u, drawn, skipped)
  }
  let height = sans(11pt, str(building.height), weight: "bold")
  grid(columns: 2, column-gutter: u, align: top, drawn, pad(top: 2.4 * u, height))
}

// Draws a throw that builds nothing.
#let loose(loose, width) = {
  let dice = loose.dice.map(die => figure-die(die.face, side: strip-die-side))
  flowed(dice, width, gap: 0.7 * u, row-gap: u)
}

// The function that draws each part that is no sign.
#let own-parts = (tower: tower, apart: apart, building: building, loose: loose)

// Sets `body` on the `names` of those who do it.
#let on-names(body, names) = {
  stack(spacing: 1.5 * u, body, if names == () { v(3.8 * u) } else { player(names) })
}

// Returns a cell for each item of a turn around a thrown tower. The tower and all that is said stand
// on a name, since so much lies between them.
#let cells-around-tower(turn, width) = {
  let names = turn.names
  for (nth, item) in turn.items.enumerate() {
    if item.names != () { names = item.names }
    let is-said = item.part.at("said", default: ()) != ()
    if nth == 0 or is-said {
      (on-names(item-cells(((..item, names: ()),), own-parts, width).first(), names),)
    } else {
      item-cells((item,), own-parts, width)
    }
  }
}

// Draws the figure. Towers that grow stand on one level, each on its builder's name.
#let stack-figure(figure, width) = context {
  let is-thrown = figure.turns.any(turn => turn.items.any(item => item.part.kind == "tower"))
  let built(turn) = {
    let cells = item-cells(turn.items, own-parts, width)
    on-names(flowed(cells, width, gap: 3 * u, alignment: bottom), turn.names)
  }
  let rows = if is-thrown {
    let cells = figure.turns.map(turn => cells-around-tower(turn, width)).join()
    flowed(cells, width, gap: 3.5 * u, row-gap: 4 * u, alignment: horizon)
  } else {
    flowed(figure.turns.map(built), width, gap: 6 * u, row-gap: 4 * u, alignment: bottom)
  }
  block(width: width, align(left, rows))
}

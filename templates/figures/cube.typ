// A die seen from above and from the right, for towers.
#import "../icons.typ": pen, pips
#import "../lengths.typ": circle-handle, pip-pitch, pip-radius
#import "../theme.typ": red
#import "overlay.typ": overlay

// How far the back of a cube lies to the right and above its front, as a share of its side.
#let depth-share = 0.32

// The faces in front and on the right, for each face on top.
#let flanks = ((0, 0), (2, 3), (6, 3), (1, 2), (6, 2), (4, 1), (3, 2))

// Lays a face into the parallelogram that the vectors `across` and `down` span from `corner`.
#let slanted-face(face, corner, across, down, fill, paint) = {
  let at(x, y) = range(2).map(axis => corner.at(axis) + x * across.at(axis) + y * down.at(axis))
  let outline = (at(0, 0), at(1, 0), at(1, 1), at(0, 1))
  place(top + left, polygon(fill: fill, stroke: pen(paint, 0.6pt), ..outline))

  let handle = circle-handle
  let parts = for pip in pips.at(face, default: ()) {
    let x = 0.5 + pip-pitch * (calc.rem(pip, 3) - 1)
    let y = 0.5 + pip-pitch * (calc.quo(pip, 3) - 1)
    let rim(dx, dy) = at(x + pip-radius * dx, y + pip-radius * dy)
    (
      curve.move(rim(1, 0)),
      curve.cubic(rim(1, handle), rim(handle, 1), rim(0, 1)),
      curve.cubic(rim(-handle, 1), rim(-1, handle), rim(-1, 0)),
      curve.cubic(rim(-1, -handle), rim(-handle, -1), rim(0, -1)),
      curve.cubic(rim(handle, -1), rim(1, -handle), rim(1, 0)),
    )
  }
  let pip-paint = if fill == white { paint } else { white }
  if parts != none { place(top + left, curve(fill: pip-paint, ..parts)) }
}

// Draws a cube with the face `upper` on top, or else with `front` in front and no other pips.
// With `top-counts` its top is filled, and with `hides-underside` its lower edges are red.
#let cube(side, upper: 0, front: auto, paint: black, top-counts: false, hides-underside: false) = {
  let depth = depth-share * side
  let (usual-front, flank) = flanks.at(upper)
  if front == auto { front = usual-front }
  let top-fill = if top-counts { red } else { white }

  box(width: side + depth, height: side + depth, {
    slanted-face(upper, (depth, 0pt), (side, 0pt), (-depth, depth), top-fill, paint)
    slanted-face(flank, (side, depth), (depth, -depth), (0pt, side), white, paint)
    slanted-face(calc.abs(front), (0pt, depth), (side, 0pt), (0pt, side), white, paint)
    if hides-underside {
      place(top + left, curve(
        stroke: pen(red, 1.8pt),
        curve.move((0pt, side + depth)),
        curve.line((side, side + depth)),
        curve.line((side + depth, side)),
      ))
    }
  })
}

// Piles `cubes` of this `side` from the bottom up.
#let pile(cubes, side) = {
  let depth = depth-share * side
  box(width: side + depth, height: cubes.len() * side + depth, {
    for (floor, cube) in cubes.enumerate() {
      place(bottom + left, dy: -floor * side, if floor == 0 { cube } else { overlay(cube) })
    }
  })
}

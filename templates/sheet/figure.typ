// Drawings from a definition: a mat, the figure on a slip, the face of a card.
#import "parts.typ": *

// A key as large as a box allows, over its aid and its words.
#let field-face(face, width, height, paint: black, share: 0.57) = {
  let small = if calc.min(width, height) > 36mm { 12pt } else { 9pt }
  let words = face.label.dedup().enumerate().map(((at, words)) => {
    block(width: width, sans(if at == 0 { small } else { 9pt }, words, weight: if at == 0 { "bold" } else { "regular" }, fill: paint))
  })
  let aid-size = if face.aid.all(run => "die" not in run) { 1.6 * small } else { small }
  let aid = if face.aid != () { (pad(y: 1.2mm, marks(face.aid, aid-size, weight: "semibold", paint: paint)),) } else { () }
  let under = stack(spacing: roomy(1.9mm), ..aid, ..words)
  let room = height - if aid + words == () { 0pt } else { measure(under).height + 3mm }
  let key(size) = marks(face.key, size, weight: "semibold", paint: paint, die-size: size, icon-size: size)
  let size = calc.max(9pt, calc.min(share * calc.min(width, height), 0.9 * room))
  let is-picture = face.key.len() == 1 and "picture" in face.key.first()
  let drawn = if is-picture { picture(face.key.first().picture, calc.min(width, room)) } else if face.key != () {
    let wide = measure(key(size)).width
    let fitted = key(calc.max(9pt, size * calc.min(1, 0.8 * width / wide)))
    // A die is higher than the line that it stands in.
    pad(y: if face.key.any(run => "die" in run) { 0.17 * size } else { 0pt }, fitted)
  }
  align(center, stack(spacing: 3mm, ..(drawn, if aid + words != () { under }).filter(part => part != none)))
}

// A figure at `scale` times its size. `marked` lists the fields that a player has struck.
#let figure-of(figure, scale, marked: ()) = {
  let unit = scale * 1mm
  let looks = paints(if figure.width * unit > 100mm { strokes.heavy.thickness * 0.8 } else { 0.8pt })
  block(width: figure.width * unit, height: figure.height * unit, align(top + left, for part in figure.parts {
    let look = looks.at(part.paint)
    let is-marked = part.field in marked
    let (dx, dy) = (-figure.left * unit, -figure.top * unit)
    if "path" in part {
      if is-marked { look.stroke = pen(blue, 1.6pt) }
      layer(dx, dy, curve(..look, ..trace(part.path, unit)))
      continue
    }
    let (width, height) = part.size.map(side => side * unit)
    let side = calc.min(width, height)
    let radius = if part.shape == "circle" { side / 2 } else { calc.min(0.12 * side, 5mm) }
    let on-colour = look.fill in (red, black) and part.shape != "none"
    let paint = if on-colour { white } else if part.paint in ("red", "tint") { red } else { black }
    let inner = if part.shape == "none" { 0pt } else { within(0.2 * (side - 12mm), 0pt, 5mm) }
    layer(dx + part.at.first() * unit - width / 2, dy + part.at.last() * unit - height / 2, block(
      width: width,
      height: height,
      ..if part.shape != "none" { (radius: radius, ..look) },
      {
        align(center + horizon, field-face(part, width - inner, height - inner, paint: paint))
        if is-marked { place(center + horizon, block(width: side, height: side, struck(side))) }
      },
    ))
  }))
}

// Small sheets for one player each, which share pages and are cut apart.
#import "../head.typ": cut-across, cut-down, fitted-title, house-rule, reminder-lines, tag
#import "../theme.typ": area, paper, roomy
#import "frame.typ": framed, height-of, over-foot, under-head
#import "legend.typ": small-legend
#import "lengths.typ": cut-clearance
#import "piles.typ": dealt-in-piles

// Small sheets stand side by side if the paper has this width for each.
#let least-tile-width = roomy(100mm)

// Returns the length of all names on a sheet.
#let names-length(sheet) = {
  let names = sheet.sides.flatten().filter(name => name != none)
  names.map(str.len).sum(default: 0)
}

// Sets the head of a small sheet, which has only the title and any house rule and tag.
#let tile-head(head, width) = block(width: width, {
  fitted-title(head.texts.first().title, width, sizes: (18pt, 14pt))
  for line in (house-rule(head), tag(head)) {
    if line != none { v(2.6mm) + block(line) }
  }
})

// Sets a page of small sheets of `size`, `across` by `down`, with lines to cut along.
#let tile-page(tiles, size, across, down) = block(..area, {
  let column-pitch = size.width + cut-clearance
  let row-pitch = size.height + cut-clearance
  for (at, tile) in tiles.enumerate() {
    place(dx: calc.rem(at, across) * column-pitch, dy: calc.quo(at, across) * row-pitch, tile)
  }
  for row in range(1, down) { cut-across(row * row-pitch - cut-clearance / 2) }
  for column in range(1, across) { cut-down(column * column-pitch - cut-clearance / 2) }
})

// Returns pages of small sheets for one player each, or `none` if no two fit a page. `owned` has a
// sheet for each player, and `make-body` is the `body` of their kind.
#let tiled(owned, make-body) = {
  let across = calc.max(1, int(paper.width / least-tile-width))
  let width = (area.width + cut-clearance) / across - cut-clearance

  // The longest name is likely to need the highest head.
  let sheet = owned.sorted(key: names-length).last()
  let body = make-body(sheet, width)
  // Sharing a page is not worth a part that a whole page has room for.
  if body.at("misfits", default: ()) != () { return none }

  let head = tile-head(sheet.head, width)
  let foot = block(width: width, reminder-lines(sheet.head, width) + small-legend(sheet))
  let room = (width: width, first: area.height, later: area.height)
  let bands = range(body.at("games", default: 1)).map(game => (body.bands)(room, game)).join()
  let least = height-of(bands, body.gap) + measure(head).height + measure(foot).height
  let least-pitch = least + under-head + over-foot + cut-clearance + 0.1mm
  let most-down = int((area.height + cut-clearance) / least-pitch)

  for down in range(most-down, 0, step: -1).filter(down => across * down > 1) {
    let size = (width: width, height: (area.height + cut-clearance) / down - cut-clearance)
    let boxes = owned.map(sheet => framed(make-body(sheet, width), size, (head, head), foot))
    if boxes.any(boxes => boxes.len() > 1) { continue }

    let tiles = boxes.map(tile => tile * sheet.copies).flatten()
    return dealt-in-piles(tiles, across * down).map(tiles => tile-page(tiles, size, across, down))
  }
}

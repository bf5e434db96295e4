// Helps the booklet's parts to fit any page: by breaking, or by choosing a shorter form.
#import "../theme.typ": large, sans, sized
#import "measures.typ": u
#import "page.typ": foot, height, joined, title-lines, title-type, width

// What is higher than this share of the text area may break across pages. Kept whole, it would
// leave a large hole before it, or not fit at all.
#let most-unbroken-share = 0.55

// Says whether `body` is too high to be kept on one page, when it is set `within` a width. Call it
// in a `context`.
#let is-tall(body, within: width) = {
  measure(body, width: within).height > most-unbroken-share * height
}

// Says whether `body` is too high for any page. Call it in a `context`.
#let outgrows-page(body) = measure(body, width: width).height > height

// Keeps `body` on one page, if one can hold it. `style` is that of its block.
#let kept-whole(body, ..style) = context block(breakable: outgrows-page(body), ..style, body)

// Measuring takes time, so the next two functions measure only for a game that `runs-on` to a
// further page. Any other game is known to fit.

// Sets a figure with the space `below` under it. Unless it is tall, it stays whole and on the page
// of the words that follow it.
#let over-its-words(figure, below: 0pt, runs-on: false) = {
  let set-as(tall) = block(width: 100%, below: below, breakable: tall, sticky: not tall, figure)
  if runs-on { context set-as(is-tall(figure)) } else { set-as(false) }
}

// Sets the words that go with a figure. They stay on one page, unless they are large or tall.
#let figure-words(body, runs-on: false) = if runs-on {
  context block(breakable: large or is-tall(body), body)
} else {
  block(breakable: false, body)
}

// Sets a title on as many lines of `room` as it takes. It is hyphenated only if one of its words is
// wider than that. Call it in a `context`.
#let title-within(room, size, title) = {
  // No letter is wider than its type is high, so short words need not be measured.
  let long-words = title.split(" ").filter(word => word.len() * sized(size) > room)
  let is-too-wide(word) = measure(title-type(size, word)).width > room
  text(hyphenate: long-words.any(is-too-wide), title-lines(size, title))
}

// The width that the page number leaves to the running head, and the type size of that.
#let running-room = width - 14 * u
#let running-size = 8pt

// Sets the foot of a page with the first of the running `heads` that fits its line. Each is a list
// of pairs, and shorter than the one before.
#let fitted-foot(..heads) = context {
  let fits(head) = measure(sans(running-size, head)).width < running-room
  foot(heads.pos().map(joined).find(fits))
}

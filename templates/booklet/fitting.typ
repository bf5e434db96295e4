// Helps the booklet's parts to fit any page: by breaking, or by choosing a shorter form.
#import "../theme.typ": sans, sized
#import "measures.typ": u
#import "page.typ": foot, height, is-wide, joined, parts, title-lines, title-type, width

// The one size of type for rules, and the distance between baselines as a share of it. It is the
// largest in which nearly all games have room for their example and their tip.
#let rule-grade = if is-wide and parts.first().len() == 1 { (10.5pt, 1.33) } else { (9.5pt, 1.25) }

// What is higher than this share of the text area may break across pages. Kept whole, it would
// leave a large hole before it, or not fit at all.
#let most-unbroken-share = 0.55

// Says whether something of `size` is too high to be kept on one page.
#let is-tall(size) = size.height > most-unbroken-share * height

// Says whether `body` is too high for any page. Call it in a `context`.
#let outgrows-page(body) = measure(body, width: width).height > height

// Keeps `body` on one page, if one can hold it. `style` is that of its block.
#let kept-whole(body, ..style) = context block(breakable: outgrows-page(body), ..style, body)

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

// Sets the words of a paragraph, a heading or a cell on one of the project's own pages.
#import "../../theme.typ": fonts, grey, red, strokes

// A word that is too wide for its line gets hyphens, if it is one that a dictionary could have.
#let ordinary-word = regex("^\W*[\p{L}-]{1,60}\W*$")

// There is no bold italic face, so the italic one is thickened with a line of this width.
#let thickening = 0.035em

// Returns words without their styles.
#let plain(words) = {
  let text-of(part) = if "words" in part {
    plain(part.words)
  } else if part.kind == "break" {
    " "
  } else {
    part.at("text", default: "")
  }
  words.map(text-of).sum(default: "")
}

// Sets a word so that it can break, if it is wider than `room`.
#let fitted-word(word, room) = context {
  if measure(text(word)).width <= room { return word }
  if ordinary-word in word { return text(hyphenate: true, word) }
  // A line may break beside a box, which leaves nothing in the text that a reader copies.
  word.clusters().map(text).join(box())
}

// Sets a string so that none of its words juts out of `room`. Call it in a `context`.
#let fitted-text(string, room) = {
  // No letter is wider than its type is high, so short words need not be measured.
  let may-jut(word) = word.len() * text.size > room
  let words = string.split(" ")
  if not words.any(may-jut) { return string }
  words.map(word => if may-jut(word) { fitted-word(word, room) } else { word }).join(" ")
}

// Sets `body` in bold. Only the sans-serif face has that.
#let bold(body) = {
  set text(font: fonts.sans)
  strong(body)
}

// Sets the address of a link, which a reader cannot click on paper.
#let printed-address(address, room) = {
  text(font: fonts.sans, fill: grey, hyphenate: false, fitted-text(" (" + address + ")", room))
}

// Sets `words` on lines of the width `room`. `within` has the kinds of the styles round them. Call
// it in a `context`.
#let set-words(words, room, within: ()) = for part in words {
  let inner = if "words" in part { set-words(part.words, room, within: (..within, part.kind)) }

  if part.kind == "text" {
    let is-bold-italic = "strong" in within and "emphasis" in within
    let body = fitted-text(part.text, room)
    if is-bold-italic { context text(stroke: thickening + text.fill, body) } else { body }
  } else if part.kind == "code" {
    text(font: fonts.sans, hyphenate: false, fitted-text(part.text, room))
  } else if part.kind == "emphasis" {
    emph(inner)
  } else if part.kind == "strong" {
    bold(inner)
  } else if part.kind == "struck" {
    strike(inner)
  } else if part.kind == "link" {
    let marked = underline(stroke: strokes.thin.thickness, offset: 0.15em, inner)
    link(part.url, text(hyphenate: false, marked))
    if part.printed != none { printed-address(part.printed, room) }
  } else if part.kind == "note" {
    sym.wj + super(text(font: fonts.sans, fill: red, weight: "bold", str(part.number)))
  } else {
    linebreak()
  }
}

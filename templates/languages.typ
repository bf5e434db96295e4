// What depends on a language: how it is labelled, and which way its text runs.

// Finds a letter of a script that runs from right to left.
#let right-to-left-letter = regex("[\\p{Arabic}\\p{Hebrew}\\p{Thaana}]")

// Finds a letter of any script.
#let any-letter = regex("\\p{Letter}")

// Returns the language of a tag without its region, such as "de" for "de-CH".
#let base-language(tag) = tag.split("-").first()

// Returns the region of a tag, such as "CH" for "de-CH", or `none`.
#let region-of(tag) = tag.split("-").slice(1).find(part => part.len() == 2)

// Returns the label of a language that stands among those with the tags `all`. That is "DE" for
// "de-CH", unless another of them is German too.
#let language-label(tag, all) = {
  let base = base-language(tag)
  let has-sibling = all.any(other => other != tag and base-language(other) == base)
  upper(if has-sibling { tag } else { base })
}

// Returns the words of a text or a paragraph, without their styles.
#let plain-words(body) = {
  if body.has("text") { return body.text }
  if body.has("children") { return body.children.map(plain-words).join(default: "") }

  let inner = body.at("child", default: body.at("body", default: none))
  if type(inner) == content { plain-words(inner) } else { "" }
}

// Says whether most letters of a text or a paragraph are of a script that runs from right to left.
#let runs-leftwards(body) = {
  let words = plain-words(body)
  2 * words.matches(right-to-left-letter).len() > words.matches(any-letter).len()
}

// Puts a right-to-left text between Unicode's isolating marks. Its full stop then stays at its end,
// and a page number beside it is not drawn into it.
#let isolated(words) = if runs-leftwards(words) { "\u{2067}" + words + "\u{2069}" } else { words }

// Starts the lines of a right-to-left paragraph at the right.
#let directed(paragraph) = {
  set text(dir: rtl) if runs-leftwards(paragraph)
  paragraph
}

// Lays pages out from the left in every language, since figures and tables are placed by
// coordinates. Only texts and paragraphs in a right-to-left script run the other way.
#let with-directions(body) = {
  set text(dir: ltr)
  if read("/document.json").contains(right-to-left-letter) {
    show text: isolated
    show par: directed
    body
  } else {
    body
  }
}

// Fits the organiser's own words, which may be of any length, into the room that there is.

// A word of more letters than this may be broken anywhere.
#let longest-word = 20

// Returns `words`, of which the very long ones may be broken at the end of a line.
#let breakable(words) = words.replace(regex("\S+"), found => {
  let letters = found.text.clusters()
  letters.join(if letters.len() > longest-word { "\u{200b}" })
})

// Sets `words` with the function `style`. If they are wider than `width`, their middle is left
// out, since their end may be a date. Call it in a `context`.
#let on-one-line(words, width, style) = {
  if measure(style(words)).width <= width { return style(words) }

  let letters = words.clusters()
  let shortened(count) = {
    let ending = calc.quo(count, 2)
    let parts = (letters.slice(0, count - ending), letters.slice(letters.len() - ending))
    style(parts.map(part => part.join(default: "").trim()).join(" … "))
  }
  let low = 0
  let high = letters.len()
  while low < high {
    let middle = calc.quo(low + high + 1, 2)
    if measure(shortened(middle)).width <= width { low = middle } else { high = middle - 1 }
  }
  shortened(low)
}

// Fits players' names into their cells. A name is never rotated or squeezed, and shortened names
// stay distinct.
//
// A form is one way to set a name. It is a list of lines, each of which is (size, weight, words).
#import "../theme.typ": roomy, sans

// The type size that a name has if it fits, and the smaller one that it may fall back to.
#let name-size = 11pt
#let small-name-size = 9pt

// Sets words in bold.
#let bold(size, words) = sans(size, words, weight: "bold")

// Returns a word's first letter, with a full stop if more letters follow.
#let initial(word) = word.clusters().first() + if word.clusters().len() > 1 { "." }

// Returns a name of several `words` with the last as an initial: first whole, as in "Anne-Sophie de
// M.", and then without the words between, as in "Anne-Sophie M.".
#let with-initials(words) = {
  if words.len() < 2 { return () }

  let last = initial(words.last())
  (words.slice(0, -1).join(" ") + " " + last, words.first() + " " + last)
}

// Returns the form that has `words` on one line.
#let one-line(size, words) = ((size, "bold", words),)

// Returns `form` with `words` on a further line, in small and light type.
#let with-line-under(form, words) = form + ((small-name-size, "regular", words),)

// Returns `form` with `words` at the end of its last line.
#let with-ending(form, words) = {
  let (size, weight, start) = form.last()
  form.slice(0, -1) + ((size, weight, start + " " + words),)
}

// Returns the `forms` of a name that has no addition in brackets.
#let plain-forms(name, lines, short) = {
  let words = name.split(" ").filter(word => word != "")
  let given = words.first()
  let rest = words.slice(1).join(" ")
  let halves = given.split("-")
  let sizes = (name-size, small-name-size)
  let in-each-size(words) = sizes.map(size => one-line(size, words))

  let found = ()
  for size in sizes {
    found.push(one-line(size, name))
    if short and size == name-size { found += in-each-size(given) }
    if lines > 1 and rest != none { found.push(with-line-under(one-line(size, given), rest)) }
    found += with-initials(words).map(words => one-line(size, words))
  }

  found += in-each-size(given)
  if lines > 1 and halves.len() > 1 {
    let upper-line = one-line(small-name-size, halves.first() + "-")
    found.push(upper-line + one-line(small-name-size, halves.slice(1).join("-")))
  }
  if rest != none {
    let initials = halves.filter(half => half != "").map(initial).join("-")
    found += in-each-size(initials + " " + rest)
  }
  found
}

// Returns the ways to set a name on at most `lines` lines, best first. `short` prefers the given
// name.
#let forms(name, lines, short) = {
  let bracketed = name.match(regex("^(.+) (\\(.+\\))$"))
  if bracketed == none { return plain-forms(name, lines, short) }

  // What tells namesakes apart, as in "Anna Meier (Bern)", outlasts the family name.
  let (name, addition) = bracketed.captures
  let own = forms(name, lines, short)
  let (best, ..others) = own.map(form => with-ending(form, addition))
  let on-two-lines = if lines > 1 {
    own.filter(form => form.len() == 1).map(form => with-line-under(form, addition))
  }
  (best, ..on-two-lines, ..others)
}

// Returns what a form says, on one line.
#let wording(form) = form.map(line => line.last()).join(" ")

// Returns the form with the longest start of a name that fits with `ending`, found by halving.
#let cut(name, width, ending) = {
  let letters = name.clusters()
  let start(count) = letters.slice(0, count).join(default: "").trim() + ending

  let low = 0
  let high = letters.len()
  while low < high {
    let middle = calc.quo(low + high + 1, 2)
    if measure(bold(small-name-size, start(middle))).width <= width {
      low = middle
    } else {
      high = middle - 1
    }
  }
  one-line(small-name-size, start(low))
}

// Sets one line of a form.
#let name-line-of((size, weight, words)) = sans(size, words, weight: weight)

// Says whether `form` is `name` cut so short that another of `names` starts with it too.
#let is-cut-alike(form, name, names) = {
  let words = wording(form)
  if words == name or not words.ends-with("…") { return false }

  let stem = words.trim("…", at: end)
  names.any(other => other not in (none, name) and other.starts-with(stem))
}

// Sets each of `names` in its width of `widths`, on at most `lines` lines. `short` prefers the
// given name. A missing name stays `none`.
#let fitted-names(names, widths, lines: 1, short: false) = {
  let all = names.map(name => if name == none { () } else { forms(name, lines, short) })
  let wordings = all.map(forms => forms.map(wording))
  let is-distinct(words, name) = words == name or range(names.len()).all(other => {
    names.at(other) == name or words not in wordings.at(other)
  })

  names.enumerate().map(((seat, name)) => if name != none {
    let width = widths.at(seat)
    let fits(form) = form.all(line => measure(name-line-of(line)).width <= width)
    let form = all.at(seat).find(form => is-distinct(wording(form), name) and fits(form))
    if form == none { form = cut(name, width, "…") }
    // Where even the cut names are alike, the seat's number tells them apart.
    if is-cut-alike(form, name, names) { form = cut(name, width, "…" + str(seat + 1)) }
    stack(spacing: roomy(1.6mm), ..form.map(line => box(name-line-of(line))))
  })
}

// Does what `fitted-names` does for sides, each of which is a list of names. Each further name of a
// team starts `step` further right, and has that much less of `width`.
#let fitted-sides(sides, width, step: 0pt, lines: 1, short: false) = {
  let widths = sides.map(side => range(side.len()).map(at => width - at * step)).flatten()
  let fitted = fitted-names(sides.flatten(), widths, lines: lines, short: short)

  let start = 0
  for side in sides {
    (fitted.slice(start, count: side.len()),)
    start += side.len()
  }
}

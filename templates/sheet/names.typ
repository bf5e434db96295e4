// Fits players' names into their cells. A name is never rotated or squeezed, and shortened
// names stay distinct.
#import "../theme.typ": *

#let bold(size, words) = sans(size, words, weight: "bold")

#let initial(word) = word.clusters().first() + if word.clusters().len() > 1 { "." }

// "Anne-Sophie de M.", then "Anne-Sophie M.".
#let with-initials(words) = {
  if words.len() < 2 { return () }
  let kept = words.slice(0, -1).join(" ")
  (kept + " " + initial(words.last()), words.first() + " " + initial(words.last()))
}

// The ways to set a name, best first. Each is a list of (size, weight, words) lines.
#let forms(name, lines, short) = {
  // What tells namesakes apart, as in "Anna Meier (Bern)", outlasts the family name.
  let told = name.match(regex("^(.+) (\\(.+\\))$"))
  if told != none {
    let (name, tag) = told.captures
    let tagged(form) = form.slice(0, -1) + (form.last().slice(0, 2) + (form.last().last() + " " + tag,),)
    let own = forms(name, lines, short)
    let under = if lines > 1 { own.filter(form => form.len() == 1).map(form => form + ((9pt, "regular", tag),)) }
    return (tagged(own.first()), ..under, ..own.slice(1).map(tagged))
  }
  let words = name.split(" ").filter(word => word != "")
  let (given, rest) = (words.first(), words.slice(1).join(" "))
  let one(size, words) = ((size, "bold", words),)
  let halves = given.split("-")
  let initials = with-initials(words)
  let over(size) = if lines > 1 and rest != none { (one(size, given) + ((9pt, "regular", rest),),) } else { () }
  let broken(size) = if lines > 1 and halves.len() > 1 {
    (one(size, halves.first() + "-") + one(size, halves.slice(1).join("-")),)
  } else { () }
  let sizes(words) = (11pt, 9pt).map(size => one(size, words))
  (
    one(11pt, name),
    ..if short { sizes(given) },
    ..over(11pt),
    ..initials.map(words => one(11pt, words)),
    one(9pt, name),
    ..over(9pt),
    ..initials.map(words => one(9pt, words)),
    ..sizes(given),
    ..broken(9pt),
    ..if rest != none { sizes(halves.filter(half => half != "").map(initial).join("-") + " " + rest) },
  )
}

#let wording(form) = form.map(line => line.last()).join(" ")

// The longest start of a name that fits with `ending`, found by halving.
#let cut(name, width, ending) = {
  let letters = name.clusters()
  let start(count) = letters.slice(0, count).join(default: "").trim() + ending
  let (low, high) = (0, letters.len())
  while low < high {
    let middle = calc.quo(low + high + 1, 2)
    if measure(bold(9pt, start(middle))).width <= width { low = middle } else { high = middle - 1 }
  }
  ((9pt, "bold", start(low)),)
}

// Sets each of `names` in its width of `widths`, on at most `lines` lines; `short` prefers the
// given name. A missing name stays `none`.
#let fitted-names(names, widths, lines: 1, short: false) = {
  let set-line((size, weight, words)) = sans(size, words, weight: weight)
  let all = names.map(name => if name == none { () } else { forms(name, lines, short) })
  let wordings = all.map(forms => forms.map(wording))
  let chosen = names.enumerate().map(((seat, name)) => if name != none {
    let is-distinct(form) = wording(form) == name or range(names.len()).all(other => {
      names.at(other) == name or wording(form) not in wordings.at(other)
    })
    let fits(form) = form.all(line => measure(set-line(line)).width <= widths.at(seat))
    let form = all.at(seat).find(form => is-distinct(form) and fits(form))
    if form == none { cut(name, widths.at(seat), "…") } else { form }
  })
  chosen.enumerate().map(((seat, form)) => if form != none {
    let name = names.at(seat)
    // Where even the cut names are alike, the seat's number tells them apart.
    let stem = wording(form).trim("…", at: end)
    let is-alike = wording(form) != name and names.any(other => other not in (none, name) and other.starts-with(stem))
    if is-alike and wording(form).ends-with("…") { form = cut(name, widths.at(seat), "…" + str(seat + 1)) }
    stack(spacing: roomy(1.6mm), ..form.map(line => box(set-line(line))))
  })
}

// The same for sides: a list of names for each. A team's n-th name is set `step` further right.
#let fitted-sides(sides, width, step: 0pt, lines: 1, short: false) = {
  let widths = sides.map(side => range(side.len()).map(at => width - at * step)).flatten()
  let fitted = fitted-names(sides.flatten(), widths, lines: lines, short: short)
  let start = 0
  for side in sides {
    (fitted.slice(start, count: side.len()),)
    start += side.len()
  }
}

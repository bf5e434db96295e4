// The signs that mean the same on all of an evening's pages.
#import "../icons.typ": icon
#import "../theme.typ": grey, red, roomy, sans, strokes

// The side of a sign that stands beside a name, and how far it hangs under the baseline.
#let sign-side = roomy(3.4mm)
#let sign-drop = roomy(0.4mm)

// Marks who starts.
#let starter-sign = icon("right", size: sign-side, paint: red, baseline: sign-drop)

// Marks who sits a round out. Without their ring, the two bars could be read as 11.
#let bye-sign = box(
  width: sign-side,
  height: sign-side,
  radius: sign-side / 2,
  stroke: strokes.field,
  baseline: sign-drop,
  place(center + horizon, icon("pause", size: 0.55 * sign-side)),
)

// Marks a round at which somebody is not there.
#let absent-sign = sans(11pt, "–", fill: grey)

// Says whether somebody is not there in a round. `table` is their table's number in it, if any.
#let is-absent(person, table, round) = table == none and person not in round.byes

// Returns the legend's entry for the byes, if there are any.
#let bye-legend(night) = if night.rounds.any(round => round.byes != ()) {
  ((bye-sign, night.words.bye),)
}

// Returns the legend's entry for those who miss a round, if anybody does.
#let absence-legend(night) = {
  let present(round) = round.tables.flatten().len() + round.byes.len()
  if night.rounds.any(round => present(round) < night.names.len()) {
    ((absent-sign, night.words.absent),)
  }
}

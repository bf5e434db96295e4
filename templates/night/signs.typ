// The signs that mean the same on all of an evening's pages.
#import "../icons.typ": icon
#import "../theme.typ": grey, red, roomy, sans

// The side of a sign that stands beside a name, and how far it hangs under the baseline.
#let sign-side = roomy(3.4mm)
#let sign-drop = roomy(0.4mm)

// Marks who starts.
#let starter-sign = icon("right", size: sign-side, paint: red, baseline: sign-drop)

// Marks who sits a round out.
#let bye-sign = icon("pause", size: sign-side, baseline: sign-drop)

// Marks a round at which somebody is not there.
#let absent-sign = sans(11pt, "–", fill: grey)

// Says whether somebody is not there in a round. `table` is their table's number in it, if any.
#let is-absent(person, table, round) = table == none and person not in round.byes

// Returns the entries of a legend for the byes and the absences in the rounds at these positions.
#let absence-legend(night, positions) = {
  let rounds = positions.map(at => night.rounds.at(at))
  let present(round) = round.tables.flatten().len() + round.byes.len()
  if rounds.any(round => round.byes != ()) { ((bye-sign, night.words.bye),) }
  if rounds.any(round => present(round) < night.names.len()) { ((absent-sign, night.words.absent),) }
  ()
}

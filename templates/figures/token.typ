// Draws what is paid, in the size of a counter.
#import "parts.typ": counter-side, figure-counter, figure-die, figure-match

// Draws a `token`, which is "counter", "match" or "die". Its `state` is "plain" or "new".
#let small-token(token, state: "plain") = if token == "match" {
  figure-match(state: state, length: 1.6 * counter-side)
} else if token == "die" {
  figure-die(0, state: state, side: counter-side)
} else {
  figure-counter(state: state)
}

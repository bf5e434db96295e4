//! Exact odds and best play, from the graph of all states of a game.
//!
//! A game is a Markov decision process: in each state either chance or a seat picks the next one.
//! `solution` takes it through these steps:
//!
//! 1. `explore` builds the `graph` of its states. `expand` runs the machine for that, on a `pool`
//!    of threads, and hands back an `expansion` for each batch of states. `forecast` tells early,
//!    from a `census`, if their `cost` cannot fit the budget, and `endless` if they have no end.
//! 2. `components` sorts the states into strongly connected components, so that each later step
//!    is a single pass over the graph, and has to iterate only inside a cycle.
//! 3. `best` settles the decisions of the seats that play best, each for its `objective`, by
//!    backward induction and iteration of their `values`. `ties` settles those that the chance to
//!    win leaves open.
//!
//! What is left is a Markov chain with rewards, from which `chain` fills a report:
//!
//! | module | finds |
//! |---|---|
//! | `occupancy`, with `cycle` | the means, and the probability of each ending |
//! | `fractions` | the same as fractions, if the chain has no cycle |
//! | `distribution` | the distribution of a score or a length |
//! | `range` | its lowest and highest value |
//! | `leads` | who wins, where that depends on scores that are no part of a state |
//!
//! `possible` asks the same chain only which totals it can end with.

mod best;
mod census;
mod chain;
mod components;
mod cost;
mod cycle;
mod distribution;
mod endless;
mod expand;
mod expansion;
mod explore;
mod forecast;
mod fractions;
mod graph;
mod leads;
mod objective;
mod occupancy;
mod pool;
mod possible;
mod range;
mod solution;
#[cfg(test)]
mod tests;
mod ties;
mod values;

pub(super) use census::Census;
pub use possible::PossibleTotals;
pub use solution::{Solution, SolvedDecision};

//! What `--deep` adds: notes on a game's design, and play under other values of its parameters.

mod balance;
mod branches;
mod decisions;
mod fairness;
mod parameters;

use super::Check;
use super::play::Playtest;
use crate::catalogue::Game;
use crate::diagnostic::Diagnostic;
use crate::study::WorkedExample;
pub use parameters::other_values;

/// Returns the notes on a game's design, and the faults that other parameters bring out.
///
/// There is one of the `playtests` for each of the `variants`.
pub fn findings(
    check: &Check<'_>,
    variants: &[Game],
    playtests: &[Playtest],
    examples: &[WorkedExample],
) -> Vec<Diagnostic> {
    let mut found = parameters::findings(variants);
    found.extend(branches::unreached(check, variants, playtests, examples));
    for variant in variants {
        if variant.definition.rules.is_some() {
            found.extend(decisions::idle_choices(variant));
            found.extend(fairness::findings(variant));
        }
    }
    found
}

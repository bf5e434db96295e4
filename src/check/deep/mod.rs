//! What `--deep` adds: notes on a game's design, and play under other values of its parameters.

mod branches;
mod decisions;
mod fairness;
mod parameters;

use super::play::Trial;
use crate::catalogue::{Catalogue, Game};
use crate::diagnostic::Diagnostic;
use crate::study::WorkedExample;

/// `trials` has one for each of the `variants`.
pub fn notes(
    catalogue: &Catalogue,
    variants: &[Game],
    trials: &[Trial],
    examples: &[WorkedExample],
) -> Vec<Diagnostic> {
    let mut found = parameters::findings(variants);
    found.extend(branches::unreached(catalogue, variants, trials, examples));
    for variant in variants
        .iter()
        .filter(|variant| variant.definition.rules.is_some())
    {
        found.extend(decisions::idle(variant));
        found.extend(fairness::unfair_seat(variant));
    }
    found
}

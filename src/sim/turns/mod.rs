//! Exact odds and best play for one side alone, in games whose long turns leave too many states for
//! the graph in [`exact`](super::exact).
//!
//! Only the states at a turn's first question are kept. Such a state is called a *card*, since it is
//! little more than the score card. The inside of a turn is worked out, and forgotten.
//!
//! Rules that touch none of the registers in which some cards differ run alike for all of them. So
//! a turn is cut into *stages*, each of which ends before an instruction that touches such a
//! register. The cards are then grouped by that register, and each group shares the next stage. With
//! five dice and thirteen rows, that comes to:
//!
//! | stage | is run once for |
//! |---|---|
//! | Throwing and keeping | The whole game |
//! | Choosing a row, and what the dice are worth in it | Each set of free rows |
//! | Counting towards the bonus | Each card |
//!
//! Equal states within a stage are merged, so the next one runs once for each input that it can
//! tell apart: for a row and its points, and no longer for the dice. What the rules only compute,
//! such as the worth of some dice, is looked up in a [`Memo`](crate::rules::Memo).
//!
//! - `builder` runs the machine to make a `stage`, and `groups` finds the cards that can share it.
//! - `walk` hands the turns of all `cards` to a pass, on all threads, and counts their `cost`.
//!   It leaves a game to the graph if its turns are short, or if they `overlap`.
//! - `solution` finds best play in two passes, forwards for the cards and backwards for their
//!   `values`. `adviser` follows it in a playout.
//! - `follow` fills a report in one pass forwards, from each turn's `outcomes` and each card's
//!   `arrivals`, which have a `histogram` of each total. A fixed policy needs only this one.

mod adviser;
mod arrivals;
mod builder;
mod cards;
mod cost;
mod follow;
mod groups;
mod histogram;
mod outcomes;
mod overlap;
mod solution;
mod stage;
#[cfg(test)]
mod tests;
mod values;
mod walk;

use super::budget::Budget;
use super::model::{Model, ScoreKind};
use crate::diagnostic::{Code, Diagnostic, Result};

pub use adviser::Adviser;
pub use solution::TurnSolution;

/// Why a pass has not come to its end.
enum Halt {
    /// The game does not fit this solver: its turns are short, a state can come again, or it may
    /// have no end.
    Unsuited,
    /// The rules have a fault, or the budget is spent.
    Error(Diagnostic),
}

impl From<Diagnostic> for Halt {
    fn from(error: Diagnostic) -> Self {
        match error.code {
            // These end a chain without end, which only the graph knows how to cut.
            Code::Overflow | Code::ListFull => Self::Unsuited,
            _ => Self::Error(error),
        }
    }
}

/// The result of a pass, or of a part of it.
type Walked<T> = std::result::Result<T, Halt>;

/// Returns `None` for a game that is not suited, so that the caller can turn to the graph.
fn if_suited<T>(walked: Walked<T>) -> Result<Option<T>> {
    match walked {
        Ok(result) => Ok(Some(result)),
        Err(Halt::Unsuited) => Ok(None),
        Err(Halt::Error(error)) => Err(error),
    }
}

/// Returns whether this solver is worth a try: one side plays for points that the rules never read.
///
/// Whoever gives less than the default budget wants a small game or none, and looks at its graph.
fn may_suit(model: Model<'_>, budget: Budget<'_>) -> bool {
    model.sides() == 1
        && model.score_kind() == ScoreKind::Points
        && model.rules.features.has_choices
        && !model.has_best_win()
        && !model.program.reads_scores
        && model.program.is_plain()
        && budget.work >= Budget::default().work
}

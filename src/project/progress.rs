//! How a long job tells of its progress, without knowing where that is shown.

use crate::sim::{Budget, Phase};

/// A place where progress is shown, such as a terminal.
pub trait ProgressView: Send + Sync {
    /// Starts to show some work, which is `total` steps long if that is known.
    ///
    /// The `label` is shown as it is. It names the work or its steps, such as `build` or `games`.
    fn start(&self, label: &'static str, total: Option<u64>) -> Box<dyn Meter>;
}

/// The progress of one piece of work. It vanishes when it is dropped.
pub trait Meter: Sync {
    /// Counts so many more steps as done.
    fn advance(&self, steps: u64);

    /// Shows the passing time in place of the steps, for the rest of the work, which has none.
    fn show_time(&self);

    /// Shows a few words beside the steps, and the passing time, so that work without steps is seen
    /// to go on. A view that cannot show English words leaves them out.
    fn show_note(&self, _note: String) {}
}

/// Does some work of the solver, and shows its states, its phase and how much of `budget` it has
/// used.
pub(super) fn watch_solver<T>(
    meter: &dyn Meter,
    budget: Budget<'_>,
    work: impl FnOnce(Budget<'_>) -> T,
) -> T {
    let count_states = |states| meter.advance(states);
    let show_phase = |phase| meter.show_note(describe(phase));
    work(budget.with_progress(&count_states).with_phase(&show_phase))
}

fn describe(phase: Phase) -> String {
    match phase {
        Phase::Exploring { used } => format!("{:.0}% of the limit", 100.0 * used),
        Phase::Forecasting => "estimating how many more".to_owned(),
        Phase::BestPlay => "finding best play".to_owned(),
        Phase::Means => "working out the means".to_owned(),
        Phase::Distributions => "working out the distributions".to_owned(),
    }
}

/// The view of a project whose progress nobody watches.
pub struct Unseen;

impl ProgressView for Unseen {
    fn start(&self, _label: &'static str, _total: Option<u64>) -> Box<dyn Meter> {
        Box::new(Self)
    }
}

impl Meter for Unseen {
    fn advance(&self, _steps: u64) {}

    fn show_time(&self) {}
}

//! How a long job tells of its progress, without knowing where that is shown.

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

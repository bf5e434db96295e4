//! Progress on stderr, where that is a terminal and the work runs long.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

/// Quick commands are over before this, and never flicker.
const QUIET_START: Duration = Duration::from_millis(300);

pub struct Progress(ProgressBar);

impl Progress {
    /// A bar up to `total`, or a bare count of work whose end is unknown.
    pub fn new(what: &'static str, total: Option<u64>) -> Self {
        let template = if total.is_some() {
            "{msg} {bar:30} {human_pos}/{human_len}"
        } else {
            "{msg} {human_pos}"
        };
        let style = ProgressStyle::with_template(template).expect("the template is valid");
        let bar = ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden());
        Self(
            bar.with_style(style)
                .with_message(what)
                .with_finish(ProgressFinish::AndClear),
        )
    }

    /// Shows the time that passes during work that cannot be counted.
    pub fn meanwhile<T>(&self, work: impl FnOnce() -> T) -> T {
        self.0.set_style(
            ProgressStyle::with_template("{msg} {spinner} {elapsed}")
                .expect("the template is valid"),
        );
        self.0.enable_steady_tick(QUIET_START);
        work()
    }

    pub fn advance(&self, steps: u64) {
        if self.0.is_hidden() && self.0.elapsed() > QUIET_START {
            self.0.set_draw_target(ProgressDrawTarget::stderr());
        }
        self.0.inc(steps);
    }
}

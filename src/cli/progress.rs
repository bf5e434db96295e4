//! Shows progress on stderr, where that is a terminal and the work runs long.

use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle, WeakProgressBar};

use crate::project::{Meter, ProgressView};

/// Nothing is shown for this long, so that a quick command never flickers.
const QUIET_START: Duration = Duration::from_millis(300);

/// Shows a bar for work of a known length, and a bare count for other work.
pub struct TerminalProgress;

impl ProgressView for TerminalProgress {
    fn start(&self, label: &'static str, total: Option<u64>) -> Box<dyn Meter> {
        let template = match total {
            Some(_) => "{msg} {bar:30} {human_pos}/{human_len}",
            None => "{msg} {human_pos}",
        };
        let bar = ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden())
            .with_style(style(template))
            .with_message(label)
            .with_finish(ProgressFinish::AndClear);
        Box::new(bar)
    }
}

impl Meter for ProgressBar {
    fn advance(&self, steps: u64) {
        if self.is_hidden() && self.elapsed() > QUIET_START {
            self.set_draw_target(ProgressDrawTarget::stderr());
        }
        self.inc(steps);
    }

    fn show_time(&self) {
        self.set_style(style("{msg} {spinner} {elapsed}"));
        self.enable_steady_tick(QUIET_START);
    }

    fn show_note(&self, note: String) {
        if self.prefix().is_empty() {
            self.set_style(style("{msg} {human_pos}, {prefix} {spinner} {elapsed}"));
            let bar = self.downgrade();
            thread::spawn(move || tick_after_quiet_start(&bar));
        }
        self.set_prefix(note);
    }
}

/// Shows a bar that outlasts the quiet start, and keeps it moving even if no further step is done.
fn tick_after_quiet_start(bar: &WeakProgressBar) {
    thread::sleep(QUIET_START);
    if let Some(bar) = bar.upgrade() {
        bar.advance(0);
        bar.enable_steady_tick(QUIET_START);
    }
}

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).expect("the template is valid")
}

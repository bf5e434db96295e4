//! Gives up on a template that runs away, since Typst limits neither time nor memory.
//!
//! A template runs on a thread of a pool while its caller watches. A thread cannot be killed, so
//! one that is given up is left behind, and ends with the process.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use rayon::{ThreadPool, ThreadPoolBuildError, ThreadPoolBuilder};

use crate::diagnostic::{Code, Diagnostic, Result};

/// The limits are checked this often while a template runs.
const POLL_INTERVAL: Duration = Duration::from_millis(20);

const MEBIBYTE: usize = 1 << 20;

/// Typst's limits on nesting are made for a main thread's stack, and a thread here may hold two
/// documents.
const STACK_BYTES: usize = 16 * MEBIBYTE;

/// The threads that templates run on.
///
/// Typst shares its work out over the pool that it runs in. In the caller's, it would wait for
/// threads that are all waiting for it.
static POOL: LazyLock<Result<ThreadPool, ThreadPoolBuildError>> = LazyLock::new(|| {
    ThreadPoolBuilder::new()
        .stack_size(STACK_BYTES)
        // Without a handler, a panic would abort the process. `watch` reports it as an error.
        .panic_handler(drop)
        .build()
});

/// Whether a template has been given up.
static HAS_RUNAWAY: AtomicBool = AtomicBool::new(false);

/// How much of a resource one template may use.
struct TemplateLimit {
    /// The environment variable that overrides the default.
    variable: &'static str,
    default: u64,
    /// What follows the number in a message.
    unit: &'static str,
}

const TIME: TemplateLimit = TemplateLimit {
    variable: "SPIELHEFT_TEMPLATE_SECONDS",
    default: 120,
    unit: "s",
};
const MEMORY: TemplateLimit = TemplateLimit {
    variable: "SPIELHEFT_TEMPLATE_MIB",
    default: 3072,
    unit: "MiB of memory",
};

impl TemplateLimit {
    fn value(&self) -> Result<u64> {
        let variable = self.variable;
        let Ok(text) = std::env::var(variable) else {
            return Ok(self.default);
        };
        text.trim().parse().map_err(|_| {
            let message = format!("{variable} must be a whole number, not `{text}`");
            Diagnostic::error(Code::BadLimit, message)
        })
    }

    /// Returns an error if the template has `used` all that it may.
    fn enforce(&self, template: &str, used: u64) -> Result<()> {
        let limit = self.value()?;
        if used < limit {
            return Ok(());
        }

        HAS_RUNAWAY.store(true, Ordering::Relaxed);
        let Self { variable, unit, .. } = self;
        let message =
            format!("`templates/{template}` was stopped after it had taken {limit} {unit}");
        Err(Diagnostic::error(Code::TemplateLimit, message)
            .hint("print a very long document in several parts")
            .hint("if the project has its own templates, look for a loop or a list without end")
            .hint(format!("if the document really needs more, set {variable}")))
    }
}

/// Runs `work` and returns its result, or an error once it has taken too much time or memory.
///
/// The error names the `template`. The memory that counts is what the whole process gains.
pub fn watch<T: Send + 'static>(
    template: &str,
    work: impl FnOnce() -> Result<T> + Send + 'static,
) -> Result<T> {
    let start = Instant::now();
    let memory_before = mebibytes_in_use();

    let pool = POOL
        .as_ref()
        .map_err(|error| failure(template, &format!("could not be started: {error}")))?;
    let (sender, receiver) = mpsc::channel();
    pool.spawn(move || {
        // Nobody receives the result of work that was given up.
        let _ = sender.send(work());
    });

    loop {
        match receiver.recv_timeout(POLL_INTERVAL) {
            Ok(result) => return result,
            Err(RecvTimeoutError::Disconnected) => {
                return Err(failure(template, "made Typst fail"));
            }
            Err(RecvTimeoutError::Timeout) => {
                TIME.enforce(template, start.elapsed().as_secs())?;
                MEMORY.enforce(template, mebibytes_in_use().saturating_sub(memory_before))?;
            }
        }
    }
}

/// Returns whether a template has been given up, and so may run on until the process ends.
pub fn has_runaway_template() -> bool {
    HAS_RUNAWAY.load(Ordering::Relaxed)
}

/// Starts work that nobody waits for, if there is a core to spare. If not, the work is never done.
pub fn spawn_on_spare_core(work: impl FnOnce() + Send + 'static) {
    if let Ok(pool) = &*POOL
        && pool.current_num_threads() > 1
    {
        pool.spawn(work);
    }
}

fn failure(template: &str, what_happened: &str) -> Diagnostic {
    let message = format!("`templates/{template}` {what_happened}");
    Diagnostic::error(Code::Template, message)
}

/// Returns the physical memory of the process, or 0 on a system that does not tell.
fn mebibytes_in_use() -> u64 {
    memory_stats::memory_stats().map_or(0, |stats| (stats.physical_mem / MEBIBYTE) as u64)
}

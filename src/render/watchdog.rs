//! Gives up on a template that runs away, since Typst limits neither time nor memory.
//!
//! A thread cannot be killed. It is left behind, and ends with the process.

use std::sync::LazyLock;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use rayon::{ThreadPool, ThreadPoolBuildError, ThreadPoolBuilder};

use crate::diagnostic::{Code, Diagnostic, Result};

const GLANCE: Duration = Duration::from_millis(20);

/// Typst's limits on nesting are made for a main thread's stack, and a thread here may hold two documents.
const STACK_BYTES: usize = 16 << 20;

/// Typst shares its work out over the pool that it runs in. In the caller's, it would wait for
/// threads that are all waiting for it.
static POOL: LazyLock<Result<ThreadPool, ThreadPoolBuildError>> = LazyLock::new(|| {
    ThreadPoolBuilder::new()
        .stack_size(STACK_BYTES)
        .panic_handler(drop)
        .build()
});

struct Limit {
    variable: &'static str,
    default: u64,
    unit: &'static str,
}

const TIME: Limit = Limit {
    variable: "SPIELHEFT_TEMPLATE_SECONDS",
    default: 120,
    unit: "s",
};
const MEMORY: Limit = Limit {
    variable: "SPIELHEFT_TEMPLATE_MIB",
    default: 3072,
    unit: "MiB of memory",
};

impl Limit {
    fn value(&self) -> Result<u64> {
        let Ok(text) = std::env::var(self.variable) else {
            return Ok(self.default);
        };
        text.trim().parse().map_err(|_| {
            Diagnostic::error(
                Code::BadLimit,
                format!("{} must be a whole number, not `{text}`", self.variable),
            )
        })
    }

    fn enforce(&self, template: &str, used: u64) -> Result<()> {
        let limit = self.value()?;
        if used < limit {
            return Ok(());
        }
        let message = format!(
            "`templates/{template}` was stopped after it had taken {limit} {}",
            self.unit
        );
        Err(Diagnostic::error(Code::TemplateLimit, message)
            .hint("look for a loop or a list without end in the project's templates")
            .hint(format!(
                "if the document really needs more, set {}",
                self.variable
            )))
    }
}

fn mebibytes() -> u64 {
    memory_stats::memory_stats().map_or(0, |stats| stats.physical_mem as u64 >> 20)
}

/// Starts work that nobody waits for, if there is a core to spare.
pub fn on_the_side(work: impl FnOnce() + Send + 'static) {
    if let Some(pool) = POOL
        .as_ref()
        .ok()
        .filter(|pool| pool.current_num_threads() > 1)
    {
        pool.spawn(work);
    }
}

pub fn watch<T: Send + 'static>(
    template: &str,
    work: impl FnOnce() -> Result<T> + Send + 'static,
) -> Result<T> {
    let failed =
        |why: String| Diagnostic::error(Code::Template, format!("`templates/{template}` {why}"));
    let (start, memory_before) = (Instant::now(), mebibytes());
    let (sender, receiver) = mpsc::channel();
    let pool = POOL
        .as_ref()
        .map_err(|error| failed(format!("could not be started: {error}")))?;
    pool.spawn(move || drop(sender.send(work())));
    loop {
        match receiver.recv_timeout(GLANCE) {
            Ok(result) => return result,
            Err(RecvTimeoutError::Disconnected) => return Err(failed("made Typst fail".into())),
            Err(RecvTimeoutError::Timeout) => {
                TIME.enforce(template, start.elapsed().as_secs())?;
                MEMORY.enforce(template, mebibytes().saturating_sub(memory_before))?;
            }
        }
    }
}

//! Makes Ctrl-C wait for the file that is being written, so that no temporary file stays behind.

use std::sync::Once;
use std::thread;

use nix::sys::signal::{self, SigSet, SigmaskHow, Signal};

use crate::files::write;

/// The signals by which a user or a terminal ends a program.
const INTERRUPTS: [Signal; 3] = [Signal::SIGINT, Signal::SIGTERM, Signal::SIGHUP];

/// Does some work, during which an interrupt takes effect only between two files.
///
/// The signals are blocked here, and so in every thread that the work starts. That leaves them all
/// to one thread, which passes them on. If they cannot be blocked, they take effect at once.
pub fn between_files<T>(work: impl FnOnce() -> T) -> T {
    static LISTENER: Once = Once::new();

    let interrupts = SigSet::from_iter(INTERRUPTS);
    let Ok(earlier_mask) = interrupts.thread_swap_mask(SigmaskHow::SIG_BLOCK) else {
        return work();
    };
    LISTENER.call_once(|| drop(thread::spawn(move || pass_on(interrupts))));

    let result = work();
    // The system has just given this mask, and will not refuse it.
    let _ = earlier_mask.thread_set_mask();
    result
}

/// Waits for interrupts, and lets each do what it always does, which is mostly to end the program.
fn pass_on(interrupts: SigSet) -> nix::Result<()> {
    loop {
        let interrupt = interrupts.wait()?;
        let _pause = write::pause();

        interrupts.thread_unblock()?;
        signal::raise(interrupt)?;
        interrupts.thread_block()?;
    }
}

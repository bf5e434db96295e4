//! Runs a simulation on as many threads as were asked for, and times it.

use std::time::Instant;

use serde::Serialize;

use crate::diagnostic::{Code, Diagnostic, Result};

/// A result, with the time that it took to work out.
#[derive(Debug, Serialize)]
pub struct Timed<T> {
    /// What was worked out.
    #[serde(flatten)]
    pub result: T,
    /// The time on the clock, to a microsecond.
    pub seconds: f64,
}

/// Does some work on so many threads, or else on one for each core.
pub fn timed<T: Send>(
    threads: Option<usize>,
    work: impl FnOnce() -> Result<T> + Send,
) -> Result<Timed<T>> {
    let Some(threads) = threads else {
        return measure(work);
    };
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(threads)
        .build()
        .map_err(|why| {
            let message = format!("cannot start {threads} threads: {why}");
            Diagnostic::error(Code::BadValue, message).hint("ask for fewer")
        })?;
    pool.install(|| measure(work))
}

fn measure<T>(work: impl FnOnce() -> Result<T>) -> Result<Timed<T>> {
    let start = Instant::now();
    let result = work()?;
    let seconds = start.elapsed().as_micros() as f64 / 1e6;
    Ok(Timed { result, seconds })
}

//! Expands a round of states on all threads, in batches whose results do not depend on those.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard};

use rayon::prelude::*;

use super::expand::{BatchBudget, Expander};
use super::expansion::Expansion;
use super::graph::{StateGraph, StateId};
use crate::diagnostic::Result;
use crate::sim::model::Model;

/// One thread expands this many states at a time.
pub const BATCH_SIZE: usize = 128;
/// A round of up to this many batches is done before other threads would have started.
const MAX_SERIAL_BATCHES: usize = 2;

/// The expanders of one search, which are kept from round to round.
pub struct ExpanderPool<'t> {
    model: Model<'t>,
    /// The expanders that no thread is using.
    spare: Mutex<Vec<Expander<'t>>>,
}

impl<'t> ExpanderPool<'t> {
    /// Makes a pool that has no expander yet.
    pub fn new(model: Model<'t>) -> Self {
        let spare = Mutex::default();
        Self { model, spare }
    }

    /// Returns the expansion of each batch of a round, in their order. Each batch has `budget`.
    pub fn expand(
        &self,
        graph: &StateGraph,
        round: &[StateId],
        budget: BatchBudget,
    ) -> Vec<Result<Expansion>> {
        let batches = round.len().div_ceil(BATCH_SIZE);
        let work: Vec<AtomicU64> = (0..batches).map(|_| AtomicU64::new(0)).collect();
        let expand =
            |(index, batch)| self.expand_batch(graph, batch, budget, &work[..index], &work[index]);
        if batches > MAX_SERIAL_BATCHES {
            round
                .par_chunks(BATCH_SIZE)
                .enumerate()
                .map(expand)
                .collect()
        } else {
            round.chunks(BATCH_SIZE).enumerate().map(expand).collect()
        }
    }

    /// Expands a batch and notes its `own_work`, unless the batches before it have used the budget.
    ///
    /// Which of those are done yet depends on the threads. The result does not, since the search
    /// stops before it comes to a batch that was left out.
    fn expand_batch(
        &self,
        graph: &StateGraph,
        batch: &[StateId],
        budget: BatchBudget,
        earlier_work: &[AtomicU64],
        own_work: &AtomicU64,
    ) -> Result<Expansion> {
        let spent: u64 = earlier_work
            .iter()
            .map(|work| work.load(Ordering::Relaxed))
            .sum();
        if spent > budget.work {
            return Ok(Expansion::default());
        }

        let spare = self.spare().pop();
        let mut expander = spare.unwrap_or_else(|| Expander::new(self.model));
        let expansion = expander.expand(graph, batch, budget);
        self.spare().push(expander);

        if let Ok(expansion) = &expansion {
            own_work.store(expansion.work, Ordering::Relaxed);
        }
        expansion
    }

    fn spare(&self) -> MutexGuard<'_, Vec<Expander<'t>>> {
        self.spare.lock().expect("no holder of the lock panics")
    }
}

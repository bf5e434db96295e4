//! The warnings of one call.

use std::sync::{Arc, Mutex, MutexGuard};

use super::Diagnostic;

/// Collects what is worth telling the user but stops nothing.
///
/// Each call of the library starts its own list. Clones share that list, so that all threads of
/// the call can add to it.
#[derive(Clone, Debug, Default)]
pub struct Warnings(Arc<Mutex<Vec<Diagnostic>>>);

impl Warnings {
    /// Adds a warning, unless one with the same message is there already.
    pub fn add(&self, warning: Diagnostic) {
        let mut list = self.lock();
        if !list.iter().any(|known| known.message == warning.message) {
            list.push(warning);
        }
    }

    /// Returns the warnings so far, sorted by message, since threads add them in any order.
    pub fn sorted(&self) -> Vec<Diagnostic> {
        let mut list = self.lock().clone();
        list.sort_by(|a, b| a.message.cmp(&b.message));
        list
    }

    fn lock(&self) -> MutexGuard<'_, Vec<Diagnostic>> {
        self.0.lock().expect("no holder of the lock panics")
    }
}

//! Waits for a change of a project's files.
//!
//! The system says only that something has happened in a folder. What has changed is found by
//! comparing two [`Snapshot`]s, so it makes no difference how an editor saves.

pub mod own_writes;
mod scope;
mod snapshot;

use std::path::PathBuf;

use typst_kit::watcher::Watcher;

use crate::diagnostic::{Code, Diagnostic, Result};
pub use scope::{Extras, Scope};
use snapshot::Snapshot;

/// Folders may come and go while they are being watched. So many attempts are made to catch up.
const MAX_ATTEMPTS: usize = 5;

/// Reports each change of the files in a scope, from the moment that it is made.
pub struct FileWatcher {
    scope: Scope,
    system: Watcher,
    seen: Snapshot,
}

impl FileWatcher {
    /// Starts to watch.
    pub fn new(scope: Scope) -> Result<Self> {
        let mut watcher = Self {
            scope,
            system: Watcher::new(None).map_err(|why| cannot_watch(&why))?,
            seen: Snapshot::default(),
        };
        watcher.seen = watcher.look()?;
        Ok(watcher)
    }

    /// Waits until files are changed, added or removed, and returns their paths.
    pub fn wait(&mut self) -> Result<Vec<PathBuf>> {
        loop {
            self.system.wait().map_err(|why| cannot_watch(&why))?;
            let now = self.look()?;
            let changed = now.changed_since(&self.seen);
            self.seen = now;
            if !changed.is_empty() {
                return Ok(changed);
            }
        }
    }

    /// Returns a number that differs, in any process, once one of the files differs.
    pub fn fingerprint(&self) -> u64 {
        self.seen.fingerprint()
    }

    /// Returns a snapshot whose folders were all being watched before it was taken.
    fn look(&mut self) -> Result<Snapshot> {
        let mut snapshot = self.scope.snapshot();
        let mut outcome = Ok(());
        for _ in 0..MAX_ATTEMPTS {
            let folders = snapshot.folders;

            // The system forgets a folder that is removed, even if another has taken its name.
            outcome = self.system.update([]);
            outcome = outcome.and(self.system.update(folders.iter().cloned()));

            snapshot = self.scope.snapshot();
            if outcome.is_ok() && snapshot.folders == folders {
                break;
            }
        }
        outcome.map_err(|why| cannot_watch(&why))?;
        Ok(snapshot)
    }
}

fn cannot_watch(why: &str) -> Diagnostic {
    let message = format!("cannot follow changes of the files: {why}");
    Diagnostic::error(Code::CannotWatch, message)
}

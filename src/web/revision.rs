//! Counts the changes of the project's files, and lets a page wait for the next.

use std::path::PathBuf;
use std::sync::Arc;
use std::thread;
use std::time::{Duration, SystemTime};

use axum::Json;
use axum::extract::{Path, State};
use tokio::sync::watch::Sender;

use super::site::Site;
use crate::diagnostic::Result;
use crate::files::watch::{Extras, FileWatcher, Scope};

/// A waiting page is answered after this long in any case, before its browser gives up.
const LONGEST_WAIT: Duration = Duration::from_secs(50);

/// A watcher that has failed is asked again after this long.
const PAUSE_AFTER_FAILURE: Duration = Duration::from_secs(1);

/// A number that grows by one with each change of the project's files.
///
/// It starts at the time in milliseconds, so a page also notices that the server is a new one.
pub struct Revision(Sender<u64>);

impl Revision {
    /// Makes the first revision of this server.
    pub fn new() -> Self {
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        Self(Sender::new(now.as_millis() as u64))
    }

    /// Starts to count the changes in the current folder, or in the one that is named.
    pub fn follow(&self, named_folder: Option<PathBuf>) -> Result<()> {
        let watcher = FileWatcher::new(Scope {
            named_folder,
            extras: Extras::EveningsAndRosters,
        })?;
        let sender = self.0.clone();
        thread::spawn(move || count_changes(watcher, &sender));
        Ok(())
    }

    /// Returns the number as it is now.
    pub fn current(&self) -> u64 {
        *self.0.borrow()
    }
}

fn count_changes(mut watcher: FileWatcher, revision: &Sender<u64>) {
    loop {
        // After a failure anything may have changed.
        let outcome = watcher.wait();
        revision.send_modify(|number| *number += 1);
        if outcome.is_err() {
            thread::sleep(PAUSE_AFTER_FAILURE);
        }
    }
}

/// Answers with the revision at once.
pub async fn current(State(site): State<Arc<Site>>) -> Json<u64> {
    Json(site.revision())
}

/// Answers with the revision as soon as it is not the one that a page has seen.
pub async fn after(State(site): State<Arc<Site>>, Path(seen): Path<u64>) -> Json<u64> {
    let mut revisions = site.revision.0.subscribe();
    let change = revisions.wait_for(|revision| *revision != seen);
    // If the time runs out, the page gets the same number, and asks again.
    let _ = tokio::time::timeout(LONGEST_WAIT, change).await;
    Json(site.revision())
}

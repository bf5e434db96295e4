//! Remembers what this process has written, so that its own output is not taken for a change.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard};

use super::snapshot::Stamp;
use crate::files::write;

/// The stamp that each file was left with, by its real path. Nothing is kept until it is asked for.
static WRITTEN: Mutex<Option<Stamps>> = Mutex::new(None);

type Stamps = BTreeMap<PathBuf, Option<Stamp>>;

/// Remembers each file that is written from now on.
pub fn remember() {
    written().get_or_insert_default();
}

/// Notes a file that has just been written.
pub fn note(path: &Path) {
    if let Some(stamps) = &mut *written()
        && let Ok(real_path) = path.canonicalize()
    {
        stamps.insert(real_path, Stamp::of(path));
    }
}

/// Returns whether a file is still as this process has written it.
pub fn contain(path: &Path) -> bool {
    // A file that is being written has not been noted yet.
    let _pause = write::pause();
    match (&*written(), path.canonicalize()) {
        (Some(stamps), Ok(real_path)) => stamps.get(&real_path) == Some(&Stamp::of(path)),
        _ => false,
    }
}

fn written() -> MutexGuard<'static, Option<Stamps>> {
    WRITTEN.lock().expect("no holder of the lock panics")
}

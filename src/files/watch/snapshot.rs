//! The state of some files at one moment.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::BuildHasher;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use rustc_hash::FxBuildHasher;

use crate::files::write::behind_links;

/// What tells one version of a file from the next, without reading it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Stamp {
    modified: Option<SystemTime>,
    bytes: u64,
}

impl Stamp {
    /// Returns the stamp of the file at a path, if there is one.
    pub fn of(path: &Path) -> Option<Self> {
        let metadata = path.metadata().ok()?;
        metadata.is_file().then(|| Self {
            modified: metadata.modified().ok(),
            bytes: metadata.len(),
        })
    }
}

/// Some files, and the folders in which a change of theirs would show.
#[derive(Default)]
pub struct Snapshot {
    files: BTreeMap<PathBuf, Stamp>,
    /// The real paths of the folders, so that none is here twice.
    pub folders: BTreeSet<PathBuf>,
}

impl Snapshot {
    /// Adds a file in a folder that has been added.
    pub fn add_file(&mut self, path: &Path) {
        if let Some(stamp) = Stamp::of(path) {
            self.files.insert(path.to_owned(), stamp);
        }
        if path.is_symlink() {
            self.add_folder_of(&behind_links(path));
        }
    }

    /// Adds the nearest folder on the way to a file. Neither the file nor its own need exist yet.
    pub fn add_folder_of(&mut self, file: &Path) {
        // The current folder has an empty path, which is no folder without the dot.
        let mut folders = file.ancestors().skip(1).map(|folder| folder.join("."));
        if let Some(folder) = folders.find(|folder| folder.is_dir()) {
            self.add_folder(&folder);
        }
    }

    /// Adds a folder, and returns the paths in it. One that cannot be read is left out.
    pub fn add_folder(&mut self, folder: &Path) -> Vec<PathBuf> {
        let Ok(real_folder) = folder.join(".").canonicalize() else {
            return Vec::new();
        };
        let Ok(entries) = real_folder.read_dir() else {
            return Vec::new();
        };
        self.folders.insert(real_folder);
        let entries = entries.flatten();
        entries.map(|it| folder.join(it.file_name())).collect()
    }

    /// Returns the files that are new, gone or different, in the order of their paths.
    pub fn changed_since(&self, earlier: &Self) -> Vec<PathBuf> {
        let mut paths: BTreeSet<&PathBuf> = self.files.keys().collect();
        paths.extend(earlier.files.keys());
        paths.retain(|path| self.files.get(*path) != earlier.files.get(*path));
        paths.into_iter().cloned().collect()
    }

    /// Returns a hash of the files' paths and stamps.
    pub fn fingerprint(&self) -> u64 {
        FxBuildHasher.hash_one(&self.files)
    }
}

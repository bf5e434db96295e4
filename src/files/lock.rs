//! Lets one program at a time read a file, change it and write it back.

use std::fs::File;
use std::io;
use std::path::Path;

use same_file::Handle;

use super::decode::{read_limited, unreadable};
use super::slashed;
use super::write;
use crate::diagnostic::{Code, Diagnostic, Result};

/// A file that no other program of ours changes while this is kept.
///
/// The system holds the lock, so a program that is killed leaves none behind.
pub struct LockedFile<'a> {
    path: &'a Path,
    handle: Handle,
}

impl<'a> LockedFile<'a> {
    /// Waits until nobody else has the file, and takes it.
    pub fn open(path: &'a Path) -> Result<Self> {
        super::confine::refuse_outside(path)?;
        if write::is_stream(path) {
            let message = format!("cannot change `{}`: it is no file", slashed(path));
            return Err(Diagnostic::error(Code::UnwritableFile, message));
        }
        let handle = lock(path).map_err(|why| match why.kind() {
            io::ErrorKind::NotFound => unreadable(path, &why),
            _ => write::unwritable(path, why),
        })?;
        Ok(Self { path, handle })
    }

    /// Returns the file's content, unless it has more than `limit` bytes.
    pub fn read(&mut self, limit: u64) -> Result<Vec<u8>> {
        read_limited(self.handle.as_file_mut(), self.path, limit)
    }

    /// Replaces the file in one step, and only then lets the next program have it.
    pub fn replace(self, bytes: &[u8]) -> Result<()> {
        write::replace(self.path, bytes)
    }
}

fn lock(path: &Path) -> io::Result<Handle> {
    loop {
        let file = File::options().read(true).write(true).open(path)?;
        file.lock()?;

        // Whoever had the lock before may have put a new file in the place of this one.
        let handle = Handle::from_file(file)?;
        if handle == Handle::from_path(path)? {
            return Ok(handle);
        }
    }
}

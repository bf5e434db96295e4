//! Writes files whole, or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;

use crate::diagnostic::{Code, Diagnostic, Result};

/// Makes the file's folder, and makes sure that nothing but a file stands in its place.
pub fn make_room(path: &Path) -> Result<()> {
    if path.exists() && !path.is_file() {
        return Err(unwritable(path, io::Error::other("it is not a plain file")));
    }

    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder).map_err(|why| unwritable(path, why))
}

/// Writes a file in one step, over any that is there.
///
/// If the path is a link, the file behind it is replaced and the link stays.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    write_atomically(&target, bytes).map_err(|why| unwritable(path, why))
}

/// Writes a new file and makes its folder. It fails if the file exists.
pub fn create(path: &Path, bytes: &[u8]) -> Result<()> {
    make_room(path)?;
    let mut file = File::create_new(path).map_err(|why| unwritable(path, why))?;

    if let Err(why) = file.write_all(bytes) {
        // Half a file would pass for one that the user has changed. If it cannot be removed either,
        // the first error is still the one to report.
        let _ = fs::remove_file(path);
        return Err(unwritable(path, why));
    }
    Ok(())
}

fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(bytes)?;
    file.commit()
}

fn unwritable(path: &Path, why: io::Error) -> Diagnostic {
    let message = format!("cannot write `{}`: {why}", path.display());
    Diagnostic::error(Code::UnwritableFile, message)
}

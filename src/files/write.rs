//! Writes files whole, or not at all.

use std::io::{self, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;

use crate::diagnostic::{Code, Diagnostic, Result};

fn failed(path: &Path) -> impl Fn(io::Error) -> Diagnostic {
    move |why| {
        Diagnostic::error(
            Code::UnwritableFile,
            format!("cannot write `{}`: {why}", path.display()),
        )
    }
}

/// Makes the file's folder, and makes sure that nothing but a file stands in its place.
pub fn make_room(path: &Path) -> Result<()> {
    if path.exists() && !path.is_file() {
        return Err(failed(path)(io::Error::other("it is not a plain file")));
    }
    std::fs::create_dir_all(path.parent().unwrap_or(path)).map_err(failed(path))
}

/// Through a link, the file behind it is replaced and the link stays.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let file = AtomicWriteFile::open(path.canonicalize().unwrap_or_else(|_| path.to_owned()));
    file.and_then(|mut file| file.write_all(bytes).and_then(|()| file.commit()))
        .map_err(failed(path))
}

/// Never replaces a file.
pub fn create(path: &Path, bytes: &[u8]) -> Result<()> {
    make_room(path)?;
    let mut file = std::fs::File::create_new(path).map_err(failed(path))?;
    // Half a file would pass for one that the user has changed.
    file.write_all(bytes)
        .inspect_err(|_| drop(std::fs::remove_file(path)))
        .map_err(failed(path))
}

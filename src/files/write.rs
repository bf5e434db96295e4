//! Writes files whole, or not at all, and follows links as a shell does.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::iter;
use std::path::{Path, PathBuf};
use std::sync::RwLock;
use std::sync::atomic::{AtomicBool, Ordering};

use atomic_write_file::AtomicWriteFile;
use serde::{Deserialize, Serialize};

use super::slashed;
use super::watch::own_writes;
use crate::diagnostic::{Code, Diagnostic, Result};

/// The path that stands for the standard output on a command line.
const DASH: &str = "-";

/// The folders in which a system lists the open files of a process, by their descriptors.
const DESCRIPTOR_FOLDERS: [&str; 2] = ["/dev/fd", "/proc/self/fd"];

/// The system's own names for the standard output.
const STANDARD_OUTPUT: [&str; 3] = ["/dev/stdout", "/dev/fd/1", "/proc/self/fd/1"];

/// The most links that are followed in a row, as on Linux. It ends a walk round a loop.
const MAX_LINKS: usize = 40;

/// Each write shares this lock while its file is unfinished, and [`pause`] takes it alone.
static UNFINISHED: RwLock<()> = RwLock::new(());

static ARE_WRITES_SKIPPED: AtomicBool = AtomicBool::new(false);

/// What becomes of the files and folders that a job writes.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Writes {
    /// They are written.
    Made,
    /// The job goes on as if they had been written, and nothing changes.
    Skipped,
}

/// Sets what becomes of all further writes of this process.
///
/// A project's `[defaults]` can make a command save a file, which a mere look at a page must not.
pub fn set_writes(writes: Writes) {
    ARE_WRITES_SKIPPED.store(writes == Writes::Skipped, Ordering::SeqCst);
}

fn are_writes_skipped() -> bool {
    ARE_WRITES_SKIPPED.load(Ordering::SeqCst)
}

/// Waits until no file is unfinished, and lets none be begun while the result is kept.
///
/// A program that ends meanwhile leaves neither half a file nor a temporary one.
pub fn pause() -> impl Sized {
    UNFINISHED.write()
}

/// Returns whether a path means the standard output: it is `-`, or leads to `/dev/stdout`.
pub fn is_standard_output(path: &Path) -> bool {
    let names = STANDARD_OUTPUT.map(Path::new);
    path.as_os_str() == DASH || link_chain(path).any(|step| names.contains(&step.as_path()))
}

/// Returns whether a path takes bytes as they come, as a pipe or a device does.
///
/// A stream cannot be replaced, and has no files beside it.
pub fn is_stream(path: &Path) -> bool {
    let is_special = path.exists() && !path.is_file() && !path.is_dir();
    is_special || is_standard_output(path) || link_chain(path).any(|step| is_descriptor(&step))
}

/// Makes the file's folder, and refuses a path that a shell could not write to either.
pub fn make_room(path: &Path) -> Result<()> {
    super::confine::refuse_outside(path)?;
    if path.as_os_str() == DASH {
        let message = "only the command line writes to the standard output";
        let error = Diagnostic::error(Code::UnwritableFile, message);
        return Err(error.hint("take the file's `bytes`"));
    }
    if is_stream(path) || are_writes_skipped() {
        return Ok(());
    }

    // Replacing a file needs no right to the file itself, so this asks for that right.
    let outcome = match File::options().write(true).open(path) {
        Err(why) if why.kind() == ErrorKind::NotFound => make_folder(path),
        opened => opened.map(drop),
    };
    outcome.map_err(|why| unwritable(path, why))
}

/// Writes a file in one step, over any that is there, and makes its folder.
///
/// A file that is replaced keeps its permissions. If the path is a link, the file behind it is
/// written and the link stays.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    make_room(path)?;
    if are_writes_skipped() {
        return Ok(());
    }
    let outcome = if is_stream(path) {
        write_to_stream(path, bytes)
    } else {
        write_atomically(&behind_links(path), bytes)
    };
    outcome.map_err(|why| unwritable(path, why))
}

/// Writes a new file and makes its folder. It fails if the file exists.
pub fn create(path: &Path, bytes: &[u8]) -> Result<()> {
    make_room(path)?;
    if are_writes_skipped() {
        return Ok(());
    }
    let _unfinished = UNFINISHED.read();
    let mut file = File::create_new(path).map_err(|why| unwritable(path, why))?;

    if let Err(why) = file.write_all(bytes) {
        // Half a file would pass for one that the user has changed. If it cannot be removed either,
        // the first error is still the one to report.
        let _ = fs::remove_file(path);
        return Err(unwritable(path, why));
    }
    own_writes::note(path);
    Ok(())
}

fn make_folder(file: &Path) -> io::Result<()> {
    // A link may lead to a drive that is not mounted, so the folder behind it must be there.
    if file.is_symlink() {
        return behind_links(file).with_file_name(".").metadata().map(drop);
    }
    fs::create_dir_all(file.parent().unwrap_or(file))
}

fn write_to_stream(path: &Path, bytes: &[u8]) -> io::Result<()> {
    File::options().append(true).open(path)?.write_all(bytes)
}

fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let _unfinished = UNFINISHED.read();
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(bytes)?;
    file.commit()?;
    own_writes::note(path);
    Ok(())
}

fn is_descriptor(path: &Path) -> bool {
    let folders = DESCRIPTOR_FOLDERS.map(Path::new);
    path.parent()
        .is_some_and(|folder| folders.contains(&folder))
}

/// Returns the path at the end of all links, where there need not be a file yet.
pub fn behind_links(path: &Path) -> PathBuf {
    link_chain(path).last().expect("it starts with the path")
}

/// Returns the path itself, and then each path that a link leads on to.
fn link_chain(path: &Path) -> impl Iterator<Item = PathBuf> {
    iter::successors(Some(path.to_owned()), |link| target_of(link)).take(1 + MAX_LINKS)
}

fn target_of(link: &Path) -> Option<PathBuf> {
    let target = link.read_link().ok()?;
    Some(link.parent()?.join(target))
}

/// Makes the error for a file that cannot be written.
pub(super) fn unwritable(path: &Path, why: io::Error) -> Diagnostic {
    let message = format!("cannot write `{}`: {why}", slashed(path));
    let mut error = Diagnostic::error(Code::UnwritableFile, message);

    for link in path.ancestors().filter(|step| !step.exists()) {
        if let Ok(target) = link.read_link() {
            let link = slashed(link);
            let target = slashed(&target);
            error = error.hint(format!(
                "`{link}` is a link to `{target}`, which leads nowhere"
            ));
        }
    }
    error
}

//! Keeps a process to the files of one folder, whatever paths it is given.
//!
//! A command line may name any file, since its user typed it. What a browser sends may not. Every
//! file is read and written through this module's neighbours, so one test here covers all jobs.

use std::path::{Component, Path, PathBuf};
use std::sync::OnceLock;

use super::decode::unreadable;
use super::slashed;
use crate::diagnostic::{Code, Diagnostic, Result};

/// The real path of the folder that this process keeps to, if there is one.
static FOLDER: OnceLock<PathBuf> = OnceLock::new();

/// Makes a folder the current one, refuses all files outside it from now on, and returns its path.
pub fn to_folder(folder: &Path) -> Result<&'static Path> {
    let real_folder = folder.canonicalize();
    let real_folder = real_folder.map_err(|why| unreadable(folder, &why))?;
    std::env::set_current_dir(folder).map_err(|why| unreadable(folder, &why))?;
    Ok(FOLDER.get_or_init(|| real_folder))
}

/// Returns an error if the process keeps to a folder, and the path or a link on it leads out.
///
/// The error is the same whether or not there is such a file.
pub fn refuse_outside(path: &Path) -> Result<()> {
    match FOLDER.get() {
        Some(folder) if !is_inside(folder, path) => {
            let message = format!("`{}` lies outside the project", slashed(path));
            let error = Diagnostic::error(Code::OutsideProject, message);
            Err(error.hint("copy the file into the project's folder"))
        }
        _ => Ok(()),
    }
}

/// Returns whether a path, which need not exist yet, is in the folder with this real path.
fn is_inside(folder: &Path, path: &Path) -> bool {
    let path = folder.join(path);
    if path.components().any(|part| part == Component::ParentDir) {
        return false;
    }

    // A link that leads nowhere exists too, but has no real path.
    let existing = path
        .ancestors()
        .find(|step| step.symlink_metadata().is_ok());
    let real_path = existing.and_then(|step| step.canonicalize().ok());
    real_path.is_some_and(|real_path| real_path.starts_with(folder))
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::symlink;

    use super::*;

    #[test]
    fn neither_dots_nor_links_lead_out() {
        let outer = tempfile::tempdir().unwrap();
        let folder = outer.path().canonicalize().unwrap().join("club");
        std::fs::create_dir_all(folder.join("lists")).unwrap();
        symlink(outer.path(), folder.join("up")).unwrap();
        symlink(outer.path().join("new.toml"), folder.join("ahead.toml")).unwrap();
        symlink(folder.join("lists"), folder.join("old")).unwrap();

        for inside in ["a.toml", "lists/new/a.csv", "./a.toml", "old/a.csv"] {
            assert!(is_inside(&folder, Path::new(inside)), "{inside}");
        }
        let beside = outer.path().join("club-2/a.toml");
        for outside in [
            "../a",
            "new/../../a",
            "up/a",
            "ahead.toml",
            beside.to_str().unwrap(),
        ] {
            assert!(!is_inside(&folder, Path::new(outside)), "{outside}");
        }
    }
}

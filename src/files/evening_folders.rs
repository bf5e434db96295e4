//! Says where a project's saved evenings and rosters are looked for.
//!
//! The web page lists what lies there, and the watcher follows the same folders.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

/// These folders hold a project's games, or what programs have made.
const OTHER_FOLDERS: [&str; 5] = ["data", "locales", "templates", "out", "target"];

/// Returns the project's folder and those right under it, apart from links and hidden ones.
pub fn evening_folders(project: &Path) -> Vec<PathBuf> {
    let mut folders = vec![project.to_owned()];

    // The current folder has an empty path, which is no folder without the dot.
    let Ok(entries) = project.join(".").read_dir() else {
        return folders;
    };
    for entry in entries.flatten() {
        let name = entry.file_name();
        let is_folder = entry.file_type().is_ok_and(|kind| kind.is_dir());
        if is_folder && !is_passed_over(&name) {
            folders.push(project.join(name));
        }
    }
    folders
}

fn is_passed_over(name: &OsStr) -> bool {
    let name = name.to_string_lossy();
    name.starts_with(['.', '~']) || OTHER_FOLDERS.contains(&&*name)
}

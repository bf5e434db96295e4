//! The places that files are read from: a folder on disk, or memory.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt::Debug;
use std::path::PathBuf;

use super::read_bytes;
use crate::diagnostic::{Code, Diagnostic, Result};

/// The content of a file. That of a built-in file is borrowed from the program itself.
pub type Bytes = Cow<'static, [u8]>;

/// A tree of files. Its paths are relative and use `/`, as in `locales/fr/ui.ftl`.
pub trait Store: Debug + Send + Sync {
    /// Returns the content of a file, or `None` if there is no such file.
    ///
    /// A file that would take more than `max_bytes` of new memory is refused.
    fn read(&self, path: &str, max_bytes: u64) -> Result<Option<Bytes>>;

    /// Returns the names of the files and folders in a folder, in any order.
    fn list(&self, folder: &str) -> Vec<String>;

    /// Returns the path by which the user knows a file.
    fn locate(&self, path: &str) -> PathBuf;
}

/// A folder on disk. Neither `..` nor a link reaches anything outside it.
#[derive(Debug)]
pub struct Folder(pub PathBuf);

impl Store for Folder {
    fn read(&self, path: &str, max_bytes: u64) -> Result<Option<Bytes>> {
        let file = self.locate(path);
        if !file.is_file() {
            return Ok(None);
        }

        // The current folder has an empty path, which cannot be made canonical without the dot.
        let root = self.0.join(".").canonicalize();
        let is_inside = match (file.canonicalize(), root) {
            (Ok(real_file), Ok(root)) => real_file.starts_with(root),
            _ => false,
        };
        if !is_inside {
            let message = format!("`{path}` lies outside the project");
            let error = Diagnostic::error(Code::OutsideProject, message);
            return Err(error.hint("copy the file into the project's folder"));
        }

        Ok(Some(read_bytes(&file, max_bytes)?.into()))
    }

    fn list(&self, folder: &str) -> Vec<String> {
        // The current folder has an empty path, which cannot be listed without the dot.
        let Ok(entries) = self.locate(folder).join(".").read_dir() else {
            return Vec::new();
        };
        entries
            .flatten()
            .filter_map(|entry| entry.file_name().into_string().ok())
            .collect()
    }

    fn locate(&self, path: &str) -> PathBuf {
        self.0.join(path)
    }
}

/// Files that are held in memory, by their paths.
#[derive(Debug, Default)]
pub struct Memory(pub BTreeMap<String, Bytes>);

impl Store for Memory {
    fn read(&self, path: &str, _max_bytes: u64) -> Result<Option<Bytes>> {
        Ok(self.0.get(path).cloned())
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let prefix = format!("{folder}/");
        self.0
            .range(prefix.clone()..)
            .map_while(|(path, _)| path.strip_prefix(&prefix))
            .filter_map(|inside| inside.split('/').next())
            .map(str::to_owned)
            .collect()
    }

    fn locate(&self, path: &str) -> PathBuf {
        path.into()
    }
}

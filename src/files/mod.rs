//! Reads the built-in files with the user's project laid over them, and writes files safely.

mod built_in;
pub mod confine;
mod decode;
mod evening_folders;
mod lock;
pub mod markdown;
pub mod seniority;
mod similar;
mod slashed;
mod store;
pub mod watch;
pub mod write;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::diagnostic::{Code, Diagnostic, Result, Source};
pub use built_in::BUILT_IN;
use decode::MAX_SOURCE_BYTES;
pub use decode::{
    Decoded, decode, guess_encoding, read_bytes, read_source, source_of, typing_hint,
};
pub use evening_folders::evening_folders;
pub use lock::LockedFile;
pub use slashed::slashed;
use store::{Bytes, Folder, Store};

/// The name of the file that makes a folder a project.
pub const SETTINGS: &str = "spielheft.toml";

/// The most that a picture or a font may hold.
const MAX_ASSET_BYTES: u64 = 32 << 20;

/// The built-in files, with a project's own laid over them. The default has no project.
///
/// Paths are relative and use `/`, as in `locales/fr/ui.ftl`. Nothing is remembered, so a changed
/// file is seen the next time that it is read.
#[derive(Clone, Debug, Default)]
pub struct Files {
    project: Option<Arc<dyn Store>>,
}

impl Files {
    /// Opens the given project, or else the current folder if that is one.
    pub fn open(project: Option<&Path>) -> Result<Self> {
        let folder = match project {
            Some(folder) if folder.is_dir() => folder.to_owned(),
            Some(other) => {
                let message = format!("the project `{}` is not a folder", slashed(other));
                return Err(Diagnostic::error(Code::UnreadableFile, message));
            }
            None if Path::new(SETTINGS).is_file() => PathBuf::new(),
            None => return Ok(Self::default()),
        };
        Ok(Self {
            project: Some(Arc::new(Folder(folder))),
        })
    }

    /// Makes a project of these paths and texts, which is never on disk.
    #[cfg(test)]
    pub fn in_memory(files: &[(&str, &str)]) -> Self {
        let mut memory = store::Memory::default();
        for (path, text) in files {
            let bytes = text.as_bytes().to_vec();
            memory.0.insert((*path).to_owned(), bytes.into());
        }
        Self {
            project: Some(Arc::new(memory)),
        }
    }

    /// Returns whether a project lies over the built-in files.
    pub fn has_project(&self) -> bool {
        self.project.is_some()
    }

    /// Returns where the project keeps a file. Without a project, that is in the current folder.
    pub fn locate(&self, path: &str) -> PathBuf {
        match &self.project {
            Some(project) => project.locate(path),
            None => path.into(),
        }
    }

    /// Returns the content of the project's file, or else of the built-in one.
    pub fn bytes(&self, path: &str) -> Result<Option<Bytes>> {
        for store in self.stores().rev() {
            if let Some(bytes) = store.read(path, MAX_ASSET_BYTES)? {
                return Ok(Some(bytes));
            }
        }
        Ok(None)
    }

    /// Returns the project's text file, or else the built-in one.
    pub fn source(&self, path: &str) -> Result<Option<Arc<Source>>> {
        Ok(self.layers(path)?.pop())
    }

    /// Returns the project's own text file, even if it is the same as the built-in one.
    pub fn project_source(&self, path: &str) -> Result<Option<Arc<Source>>> {
        let Some(project) = &self.project else {
            return Ok(None);
        };
        match project.read(path, MAX_SOURCE_BYTES)? {
            Some(bytes) => Ok(Some(source_of(&project.locate(path), &bytes)?)),
            None => Ok(None),
        }
    }

    /// Returns the built-in text file and then the project's, as far as they exist and differ.
    pub fn layers(&self, path: &str) -> Result<Vec<Arc<Source>>> {
        let mut layers = Vec::new();
        for store in self.stores() {
            if let Some(bytes) = store.read(path, MAX_SOURCE_BYTES)? {
                layers.push(source_of(&store.locate(path), &bytes)?);
            }
        }
        layers.dedup_by(|a, b| a.text == b.text);
        Ok(layers)
    }

    /// Returns the sorted names of the files and folders in a folder, without the hidden ones.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let names: BTreeSet<String> = self.stores().flat_map(|store| store.list(folder)).collect();
        let is_visible = |name: &String| !name.starts_with('.');
        names.into_iter().filter(is_visible).collect()
    }

    /// Does as [`Self::list`], for the project's own files and folders alone.
    pub fn list_own(&self, folder: &str) -> Vec<String> {
        let Some(project) = &self.project else {
            return Vec::new();
        };
        let own = project.list(folder);
        let mut names = self.list(folder);
        names.retain(|name| own.contains(name));
        names
    }

    /// Returns the sorted names of a folder's files with this extension, without the extension.
    pub fn stems(&self, folder: &str, extension: &str) -> Vec<String> {
        let ending = format!(".{extension}");
        let mut stems: Vec<String> = self
            .list(folder)
            .iter()
            .filter_map(|name| name.strip_suffix(&ending))
            .map(str::to_owned)
            .collect();
        stems.sort();
        stems
    }

    /// Does as [`Self::stems`], for the files that the project adds or has with another content.
    pub fn changed_stems(&self, folder: &str, extension: &str) -> Vec<String> {
        let mut stems = self.stems(folder, extension);
        stems.retain(|stem| self.is_changed(&format!("{folder}/{stem}.{extension}")));
        stems
    }

    fn is_changed(&self, path: &str) -> bool {
        let Some(project) = &self.project else {
            return false;
        };
        match project.read(path, MAX_SOURCE_BYTES) {
            Ok(Some(bytes)) => BUILT_IN.0.get(path) != Some(&bytes),
            Ok(None) => false,
            Err(_) => true,
        }
    }

    /// Returns the built-in files first, and then the project's.
    fn stores(&self) -> impl DoubleEndedIterator<Item = &dyn Store> {
        let built_in: &dyn Store = &*BUILT_IN;
        std::iter::once(built_in).chain(self.project.as_deref())
    }
}

/// Returns whether a source is a built-in file, as this release has it.
pub fn is_built_in(source: &Source) -> bool {
    matches!(Files::default().source(&source.path), Ok(Some(own)) if own.text == source.text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_project_lies_over_the_built_in_files() {
        let files = Files::in_memory(&[
            ("locales/en/ui.ftl", "own = yes\n"),
            ("locales/rm/ui.ftl", "own = gea\n"),
            ("locales/.hidden/ui.ftl", ""),
        ]);

        let source = files.source("locales/en/ui.ftl").unwrap().unwrap();
        assert_eq!(source.text, "own = yes\n");
        assert_eq!(files.layers("locales/en/ui.ftl").unwrap().len(), 2);
        assert_eq!(files.list("locales"), ["de", "en", "fr", "it", "pl", "rm"]);
        assert_eq!(files.stems("locales/rm", "ftl"), ["ui"]);
    }
}

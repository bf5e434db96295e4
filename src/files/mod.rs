//! The embedded files, with the user's project laid over them.

mod decode;
pub mod write;

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rust_embed::Embed;

use crate::diagnostic::{Code, Diagnostic, Result, Source, Warnings};

pub use decode::{decode, read_bytes, read_source, source_of, typing_hint};

/// The file that makes a folder a project.
pub const SETTINGS: &str = "spielheft.toml";

/// The most that a picture or a font may hold.
const MAX_ASSET_BYTES: u64 = 32 << 20;

#[derive(Embed)]
#[folder = "data"]
#[prefix = "data/"]
struct Data;

#[derive(Embed)]
#[folder = "locales"]
#[prefix = "locales/"]
struct Locales;

#[derive(Embed)]
#[folder = "templates"]
#[prefix = "templates/"]
struct Templates;

/// Paths are relative and use `/`, as in `locales/fr/ui.ftl`.
#[derive(Clone, Debug, Default)]
pub struct Files {
    project: Option<PathBuf>,
    pub warnings: Warnings,
}

impl Files {
    /// Opens the given project, or else the current folder if that is one.
    pub fn open(project: Option<&Path>) -> Result<Self> {
        let project = match project {
            Some(folder) if !folder.is_dir() => {
                let message = format!("the project `{}` is not a folder", folder.display());
                return Err(Diagnostic::error(Code::UnreadableFile, message));
            }
            Some(folder) => Some(folder.to_owned()),
            None => Path::new(SETTINGS).is_file().then(PathBuf::new),
        };
        Ok(Self {
            project,
            warnings: Warnings::default(),
        })
    }

    /// The project's folder; empty if it is the current one.
    pub fn project(&self) -> Option<&Path> {
        self.project.as_deref()
    }

    pub fn embedded(path: &str) -> Option<Cow<'static, [u8]>> {
        let file = Data::get(path)
            .or_else(|| Locales::get(path))
            .or_else(|| Templates::get(path));
        file.map(|file| file.data)
    }

    pub fn embedded_paths() -> impl Iterator<Item = Cow<'static, str>> {
        Data::iter().chain(Locales::iter()).chain(Templates::iter())
    }

    /// Where the project keeps this file, if it has it. Nothing outside the project is reached.
    fn own(&self, path: &str) -> Result<Option<PathBuf>> {
        let Some(project) = &self.project else {
            return Ok(None);
        };
        let file = project.join(path);
        if !file.is_file() {
            return Ok(None);
        }
        match (file.canonicalize(), project.join(".").canonicalize()) {
            (Ok(real), Ok(root)) if real.starts_with(&root) => Ok(Some(file)),
            _ => Err(Diagnostic::error(
                Code::OutsideProject,
                format!("`{path}` lies outside the project"),
            )
            .hint("copy the file into the project's folder")),
        }
    }

    /// The project's file, or else the embedded one.
    pub fn bytes(&self, path: &str) -> Result<Option<Cow<'static, [u8]>>> {
        match self.own(path)? {
            Some(file) => Ok(Some(read_bytes(&file, MAX_ASSET_BYTES)?.into())),
            None => Ok(Self::embedded(path)),
        }
    }

    /// The project's text file, or else the embedded one.
    pub fn source(&self, path: &str) -> Result<Option<Arc<Source>>> {
        Ok(self.layers(path)?.pop())
    }

    /// The embedded text file and then the project's, as far as they exist and differ.
    pub fn layers(&self, path: &str) -> Result<Vec<Arc<Source>>> {
        let embedded = Self::embedded(path).map(|bytes| Source::new(path, decode(&bytes)));
        let own = self.own(path)?.map(|file| read_source(&file)).transpose()?;
        let mut layers: Vec<_> = embedded.into_iter().chain(own).collect();
        layers.dedup_by(|a, b| a.text == b.text);
        Ok(layers)
    }

    /// The sorted names of the files and folders in a folder, hidden ones apart.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let prefix = format!("{folder}/");
        let mut names: BTreeSet<String> = Self::embedded_paths()
            .filter_map(|path| Some(path.strip_prefix(&prefix)?.split('/').next()?.to_owned()))
            .collect();
        let own = self
            .project
            .iter()
            .filter_map(|project| project.join(folder).read_dir().ok());
        names.extend(
            own.flatten()
                .flatten()
                .filter_map(|entry| entry.file_name().into_string().ok()),
        );
        names
            .into_iter()
            .filter(|name| !name.starts_with('.'))
            .collect()
    }

    /// The sorted names, without their extension, of a folder's files of one kind.
    pub fn stems(&self, folder: &str, extension: &str) -> Vec<String> {
        let stem =
            |name: &String| Some(name.strip_suffix(extension)?.strip_suffix('.')?.to_owned());
        let mut stems: Vec<String> = self.list(folder).iter().filter_map(stem).collect();
        stems.sort();
        stems
    }
}

//! The job `export`: copies built-in files into the project, to be changed there.

use std::collections::BTreeSet;
use std::path::Path;

use serde::Serialize;

use super::options::{CommonOptions, Flags, IdleFlags, Options, require_any};
use super::{Call, Done, Failure, Project};
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::files::{BUILT_IN, SETTINGS, slashed, write};

/// What [`Project::export`] copies.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ExportOptions {
    /// At least one file or folder under `data`, `locales` or `templates`, such as `locales/fr`.
    pub paths: Vec<String>,
    /// The options of every job.
    pub common: CommonOptions,
}

impl Options for ExportOptions {
    fn common(&self) -> &CommonOptions {
        &self.common
    }

    fn list_flags<'a>(&'a mut self, flags: &mut Flags<'a>) {
        self.common.list_flags(flags);
    }

    fn list_idle_flags(&self, idle: &mut IdleFlags) {
        idle.add(&["set"], "to files that are copied as they are");
        self.common.list_idle_language(idle);
    }
}

/// The files that were to be copied. It serialises as the JSON of `spielheft export`.
#[derive(Debug, Serialize)]
pub struct Exported {
    pub(crate) files: Vec<ExportedFile>,
}

/// A file in the project, and whether the built-in one was copied there.
#[derive(Debug, Serialize)]
pub struct ExportedFile {
    /// The file's path, as it is shown to the user.
    pub path: String,
    /// What became of it.
    pub status: ExportStatus,
}

/// What became of a file that was to be exported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum ExportStatus {
    /// It was copied.
    Written,
    /// The project has the same file already.
    Same,
    /// The project's file differs, and was left as it is.
    Kept,
}

impl Project {
    /// Copies built-in files into the project's folder, and never replaces a file there.
    ///
    /// The built-in project has no folder, so its files go into the current one.
    pub fn export(&self, options: &ExportOptions) -> Result<Done<Exported>, Failure> {
        self.call("export", options, export)
    }
}

fn export(call: &Call, options: &ExportOptions) -> Result<Exported> {
    require_any(&options.paths, "file or folder")?;
    let mut paths = BTreeSet::new();
    for path in &options.paths {
        paths.extend(built_in_files(path)?);
    }

    let project_files = &call.catalogue.files;
    let mut files = Vec::new();
    // It takes a `spielheft.toml` to make the folder a project, in which the copies are used.
    let settings = project_files.locate(SETTINGS);
    if !settings.exists() {
        files.push(copy(&settings, b"format = 1\n")?);
    }
    for path in paths {
        files.push(copy(&project_files.locate(path), &BUILT_IN.0[path])?);
    }

    for ExportedFile { path, status } in &files {
        if *status == ExportStatus::Kept {
            let message = format!("`{path}` has changes of yours, so it stays as it is");
            let warning = Diagnostic::warning(Code::FileKept, message)
                .hint("to get the built-in file, move yours away first");
            call.catalogue.warnings.add(warning);
        }
    }
    Ok(Exported { files })
}

/// Returns the paths of all built-in files, and of the folders that hold them.
pub fn exportable_paths() -> BTreeSet<&'static str> {
    let files = BUILT_IN.0.keys().map(Path::new);
    let paths = files.flat_map(Path::ancestors).filter_map(Path::to_str);
    paths.filter(|path| !path.is_empty()).collect()
}

/// Returns the built-in file of that name, or those in the built-in folder of that name.
fn built_in_files(typed: &str) -> Result<Vec<&'static str>> {
    let wanted = typed.replace('\\', "/");
    let wanted = wanted.trim_start_matches("./").trim_end_matches('/');
    let all = BUILT_IN.0.keys().map(String::as_str);

    let is_wanted = |file: &&str| Path::new(file).starts_with(wanted);
    let found: Vec<&str> = all.filter(is_wanted).collect();
    if wanted.is_empty() || found.is_empty() {
        let error = Diagnostic::unknown(
            Code::UnknownFile,
            "built-in file",
            typed,
            exportable_paths(),
        );
        return Err(error.hint("name a file or a folder under `data`, `locales` or `templates`"));
    }
    Ok(found)
}

fn copy(target: &Path, bytes: &[u8]) -> Result<ExportedFile> {
    // Even a link that leads nowhere is the user's, and stays.
    let is_taken = target.symlink_metadata().is_ok();
    let status = if !is_taken {
        write::create(target, bytes)?;
        ExportStatus::Written
    } else if target.is_file() && std::fs::read(target).is_ok_and(|own| own == bytes) {
        ExportStatus::Same
    } else {
        ExportStatus::Kept
    };
    Ok(ExportedFile {
        path: slashed(target),
        status,
    })
}

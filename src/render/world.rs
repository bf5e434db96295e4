//! All that a Typst template can see: the project's files, the fonts, and its document.

use std::collections::HashMap;
use std::path::Path;
use std::sync::{Arc, LazyLock, Mutex};

use serde::Serialize;
use typst::diag::{FileError, FileResult, SourceDiagnostic};
use typst::foundations::{Bytes, Datetime, Dict, Duration, Value};
use typst::syntax::{DiagSpan, FileId, RootedPath, Source, VirtualPath, VirtualRoot};
use typst::text::{Font, FontBook};
use typst::utils::LazyHash;
use typst::{Library, LibraryExt, WorldExt};
use typst_kit::fonts::FontStore;

use super::plates::Separation;
use super::{Pages, PrintSettings, fonts};
use crate::catalogue::{Catalogue, pictograms};
use crate::diagnostic::{self, Code, Diagnostic, Place, Result, Warnings};
use crate::files::{Files, write};

/// The file from which a template reads its document. It exists only in memory.
const DOCUMENT_FILE: &str = "document.json";
/// The file from which a template reads the paper and the style. It exists only in memory.
const PRINT_FILE: &str = "print.json";

const NO_PACKAGES: &str = "package imports are off, since nothing is downloaded; \
    copy the package's files into `templates/` and import them by path";

/// What Typst remembers is dropped once this many documents in a row had no use for it.
const CACHE_AGE: usize = 4;

/// A diagnostic names at most this many of the calls that led to it.
const MAX_TRACED_CALLS: usize = 3;

static LIBRARY: LazyLock<LazyHash<Library>> = LazyLock::new(|| LazyHash::new(library()));

/// The surroundings in which Typst compiles one document, which Typst calls a world.
pub struct TemplateWorld {
    files: Files,
    warnings: Warnings,
    separation: Option<Separation>,
    template: FileId,
    fonts: FontStore,
    document_json: Bytes,
    print_json: Bytes,
    /// The pictograms as the catalogue has parsed them, in place of the file that writes them.
    pictograms_json: Bytes,
    /// The Typst files that have been asked for so far, each of which is read only once.
    sources: Mutex<HashMap<FileId, FileResult<Source>>>,
}

impl TemplateWorld {
    /// Prepares to run `templates/<template>` on a document.
    pub fn new(
        catalogue: &Catalogue,
        template: &str,
        document: &impl Serialize,
        print: &PrintSettings,
    ) -> Result<Self> {
        let Ok(path) = VirtualPath::new(format!("templates/{template}")) else {
            let message = format!("`{template}` is not the name of a template");
            return Err(Diagnostic::error(Code::Template, message));
        };

        let pictograms = pictograms::load(&catalogue.files)?;
        for fault in pictograms.faults() {
            catalogue.warnings.add(fault.clone().into_warning());
        }
        Ok(Self {
            files: catalogue.files.clone(),
            warnings: catalogue.warnings.clone(),
            separation: Separation::of(print, &catalogue.warnings),
            template: RootedPath::new(VirtualRoot::Project, path).intern(),
            fonts: fonts::load(&catalogue.files, &catalogue.warnings)?,
            document_json: to_json(document),
            print_json: to_json(print),
            pictograms_json: to_json(&pictograms.for_templates()),
            sources: Mutex::default(),
        })
    }

    /// Writes the template's data into the folder that `SPIELHEFT_KEEP_DATA` names, if that is set.
    ///
    /// With these files, the `typst` program can run the template too.
    pub fn keep_data(&self) -> Result<()> {
        let Some(folder) = std::env::var_os("SPIELHEFT_KEEP_DATA") else {
            return Ok(());
        };
        let folder = Path::new(&folder);
        write::replace(&folder.join(DOCUMENT_FILE), &self.document_json)?;
        write::replace(&folder.join(PRINT_FILE), &self.print_json)
    }

    /// Lets the template use the fonts that are installed on this machine too.
    pub fn add_system_fonts(&mut self) {
        fonts::add_system(&mut self.fonts);
    }

    /// Runs the template, and returns its pages or its first error. Its warnings join the call's.
    pub fn compile(&self) -> Result<Pages> {
        let compiled = typst::compile(self);
        typst::comemo::evict(CACHE_AGE);

        for warning in &compiled.warnings {
            self.warnings.add(self.diagnostic(warning).into_warning());
        }
        match compiled.output {
            Ok(document) => Ok(Pages {
                document,
                separation: self.separation.clone(),
            }),
            Err(errors) => Err(self.diagnostic(first_cause(&errors))),
        }
    }

    /// Makes an error of what Typst reports, with its place, hints and the calls that led there.
    fn diagnostic(&self, report: &SourceDiagnostic) -> Diagnostic {
        let mut error =
            Diagnostic::error(Code::Template, &*report.message).at(self.place(report.span));
        for hint in &report.hints {
            error = error.hint(hint.v.to_string());
        }
        for call in report.trace.iter().take(MAX_TRACED_CALLS) {
            if let Some(place) = self.place(call.span.into()) {
                let path = &place.source.path;
                error = error.hint(format!("{} at {path}:{}", call.v, place.line()));
            }
        }
        error
    }

    fn place(&self, span: DiagSpan) -> Option<Place> {
        let source = self.text_file(span.id()?).ok()?;
        Some(source.place(self.range(span)?))
    }

    fn text_file(&self, id: FileId) -> FileResult<Arc<diagnostic::Source>> {
        read(id, |path| self.files.source(path))
    }
}

impl typst::World for TemplateWorld {
    fn library(&self) -> &LazyHash<Library> {
        &LIBRARY
    }

    fn book(&self) -> &LazyHash<FontBook> {
        self.fonts.book()
    }

    fn main(&self) -> FileId {
        self.template
    }

    fn source(&self, id: FileId) -> FileResult<Source> {
        let mut sources = self.sources.lock().expect("no holder of the lock panics");
        sources
            .entry(id)
            .or_insert_with(|| Ok(parse_once(id, &self.text_file(id)?.text)))
            .clone()
    }

    fn file(&self, id: FileId) -> FileResult<Bytes> {
        read(id, |path| match path {
            DOCUMENT_FILE => Ok(Some(self.document_json.clone())),
            PRINT_FILE => Ok(Some(self.print_json.clone())),
            pictograms::FILE => Ok(Some(self.pictograms_json.clone())),
            _ => Ok(self.files.bytes(path)?.map(Bytes::new)),
        })
    }

    fn font(&self, index: usize) -> Option<Font> {
        self.fonts.font(index)
    }

    /// There is no clock, so that the same command gives the same bytes.
    fn today(&self, _: Option<Duration>) -> Option<Datetime> {
        None
    }
}

/// Builds Typst's standard library, with the values that templates find in `sys.inputs`.
fn library() -> Library {
    let mut inputs = Dict::new();
    // Tests find cells by their labels, which make layout several times slower.
    if cfg!(test) {
        inputs.insert("labels".into(), Value::Bool(true));
    }
    Library::builder().with_inputs(inputs).build()
}

/// Returns a file's syntax tree. All documents of a process share it until the text changes.
fn parse_once(id: FileId, text: &str) -> Source {
    static PARSED: LazyLock<Mutex<HashMap<FileId, Source>>> = LazyLock::new(Mutex::default);

    let mut parsed = PARSED.lock().expect("no holder of the lock panics");
    if parsed.get(&id).is_none_or(|source| source.text() != text) {
        parsed.insert(id, Source::new(id, text.to_owned()));
    }
    parsed[&id].clone()
}

fn to_json(value: &impl Serialize) -> Bytes {
    Bytes::new(serde_json::to_vec(value).expect("documents are plain data"))
}

/// Returns the first of Typst's errors that is no mere consequence of another.
///
/// A `context` that fails shows nothing, so the labels in it are reported as missing too.
fn first_cause(errors: &[SourceDiagnostic]) -> &SourceDiagnostic {
    let is_cause = |error: &&SourceDiagnostic| !error.message.starts_with("label `");
    errors.iter().find(is_cause).unwrap_or(&errors[0])
}

/// Reads a file that Typst asks for, and gives any failure as one of Typst's errors.
///
/// Each `reader` goes through [`Files`], which reaches nothing outside the project.
fn read<T>(id: FileId, reader: impl FnOnce(&str) -> Result<Option<T>>) -> FileResult<T> {
    if id.get().root() != &VirtualRoot::Project {
        return Err(FileError::Other(Some(NO_PACKAGES.into())));
    }
    let path = id.get().vpath().get_without_slash();
    match reader(path) {
        Ok(Some(content)) => Ok(content),
        Ok(None) => Err(FileError::NotFound(path.into())),
        Err(error) => Err(FileError::Other(Some(error.message.as_str().into()))),
    }
}

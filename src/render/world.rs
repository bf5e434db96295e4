//! All that a template can see: the project's files, the fonts, and its document.

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex};

use serde::Serialize;
use typst::diag::{FileError, FileResult, SourceDiagnostic};
use typst::foundations::{Bytes, Datetime, Duration, Value};
use typst::syntax::{DiagSpan, FileId, RootedPath, Source, VirtualPath, VirtualRoot};
use typst::text::{Font, FontBook};
use typst::utils::LazyHash;
use typst::{Library, LibraryExt, WorldExt};
use typst_kit::fonts::FontStore;

use super::{Pages, Print, fonts};
use crate::catalogue::Catalogue;
use crate::diagnostic::{self, Code, Diagnostic, Place, Result, Warnings};
use crate::files::{Files, write};

const NO_PACKAGES: &str = "package imports are off, since nothing is downloaded; \
    copy the package's files into `templates/` and import them by path";

/// What Typst remembers is dropped once this many documents in a row had no use for it.
const CACHE_AGE: usize = 4;

static LIBRARY: LazyLock<LazyHash<Library>> = LazyLock::new(|| {
    // Tests find cells by their labels, which make layout several times slower.
    let inputs = cfg!(test).then(|| ("labels".into(), Value::Bool(true)));
    LazyHash::new(
        Library::builder()
            .with_inputs(inputs.into_iter().collect())
            .build(),
    )
});

pub struct World {
    files: Files,
    warnings: Warnings,
    main: FileId,
    fonts: FontStore,
    document: Bytes,
    print: Bytes,
    sources: Mutex<HashMap<FileId, FileResult<Source>>>,
}

impl World {
    pub fn new(
        catalogue: &Catalogue,
        template: &str,
        document: &impl Serialize,
        print: &Print,
    ) -> Result<Self> {
        let path = VirtualPath::new(format!("templates/{template}")).map_err(|_| {
            Diagnostic::error(
                Code::Template,
                format!("`{template}` is not the name of a template"),
            )
        })?;
        Ok(Self {
            files: catalogue.files.clone(),
            warnings: catalogue.warnings.clone(),
            main: RootedPath::new(VirtualRoot::Project, path).intern(),
            fonts: fonts::load(&catalogue.files, &catalogue.warnings)?,
            document: json(document),
            print: json(print),
            sources: Mutex::default(),
        })
    }

    /// Writes the data where `SPIELHEFT_KEEP_DATA` says, so that the `typst` program can run the template too.
    pub fn keep_data(&self) -> Result<()> {
        let Some(folder) = std::env::var_os("SPIELHEFT_KEEP_DATA") else {
            return Ok(());
        };
        let folder = std::path::Path::new(&folder);
        write::replace(&folder.join("document.json"), &self.document)?;
        write::replace(&folder.join("print.json"), &self.print)
    }

    pub fn add_system_fonts(&mut self) {
        fonts::add_system(&mut self.fonts);
    }

    pub fn compile(&self) -> Result<Pages> {
        let compiled = typst::compile(self);
        typst::comemo::evict(CACHE_AGE);
        for warning in &compiled.warnings {
            self.warnings.add(self.locate(
                Diagnostic::warning(Code::Template, &*warning.message),
                warning,
            ));
        }
        let document = compiled.output.map_err(|errors| {
            self.locate(
                Diagnostic::error(Code::Template, &*errors[0].message),
                &errors[0],
            )
        })?;
        Ok(Pages { document })
    }

    /// Adds Typst's place and hints, and the first calls that led there.
    fn locate(&self, ours: Diagnostic, theirs: &SourceDiagnostic) -> Diagnostic {
        let hints = theirs.hints.iter().map(|hint| hint.v.to_string());
        let calls = theirs.trace.iter().take(3).filter_map(|step| {
            let place = self.place(step.span.into())?;
            Some(format!(
                "{} at {}:{}",
                step.v,
                place.source.path,
                place.line()
            ))
        });
        hints
            .chain(calls)
            .fold(ours.at(self.place(theirs.span)), Diagnostic::hint)
    }

    fn place(&self, span: DiagSpan) -> Option<Place> {
        let source = self.text(span.id()?).ok()?;
        Some(source.place(self.range(span)?))
    }

    fn text(&self, id: FileId) -> FileResult<std::sync::Arc<diagnostic::Source>> {
        read(id, |path| self.files.source(path))
    }
}

/// All documents of a run share their templates' syntax trees.
fn parsed(id: FileId, text: &str) -> Source {
    static PARSED: LazyLock<Mutex<HashMap<FileId, Source>>> = LazyLock::new(Mutex::default);
    let mut all = PARSED.lock().expect("no holder of the lock panics");
    if all.get(&id).is_none_or(|source| source.text() != text) {
        all.insert(id, Source::new(id, text.to_owned()));
    }
    all[&id].clone()
}

fn json(value: &impl Serialize) -> Bytes {
    Bytes::new(serde_json::to_vec(value).expect("documents are plain data"))
}

/// Reads a file through `Files`, which reaches nothing outside the project.
fn read<T>(id: FileId, reader: impl FnOnce(&str) -> Result<Option<T>>) -> FileResult<T> {
    if id.get().root() != &VirtualRoot::Project {
        return Err(FileError::Other(Some(NO_PACKAGES.into())));
    }
    let path = id.get().vpath().get_without_slash();
    reader(path)
        .map_err(|error| FileError::Other(Some(error.message.as_str().into())))?
        .ok_or_else(|| FileError::NotFound(path.into()))
}

impl typst::World for World {
    fn library(&self) -> &LazyHash<Library> {
        &LIBRARY
    }

    fn book(&self) -> &LazyHash<FontBook> {
        self.fonts.book()
    }

    fn main(&self) -> FileId {
        self.main
    }

    fn source(&self, id: FileId) -> FileResult<Source> {
        let mut sources = self.sources.lock().expect("no holder of the lock panics");
        sources
            .entry(id)
            .or_insert_with(|| Ok(parsed(id, &self.text(id)?.text)))
            .clone()
    }

    fn file(&self, id: FileId) -> FileResult<Bytes> {
        read(id, |path| match path {
            "document.json" => Ok(Some(self.document.clone())),
            "print.json" => Ok(Some(self.print.clone())),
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

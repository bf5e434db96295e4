//! The pictograms that marks, boards and templates name.
//!
//! Their paths are parsed here and nowhere else, so that a sheet, a board and a laser draw the same.

use std::sync::{Arc, Mutex};

use indexmap::IndexMap;
use kurbo::{BezPath, PathEl};
use serde::Deserialize;
use serde_json::{Map, Value};

use super::path;
use crate::diagnostic::{Code, Diagnostic, Place, Result, Source};
use crate::files::Files;

/// The file that holds the pictograms.
pub const FILE: &str = "templates/icons.json";

/// The side of the square that every pictogram is drawn in.
pub const SIDE: f64 = 24.0;

/// A pictogram as its file writes it.
#[derive(Deserialize)]
struct WrittenPictogram {
    solid: Option<String>,
    line: Option<String>,
    /// Further keys, which a project's own template may read.
    #[serde(flatten)]
    further: Map<String, Value>,
}

/// A small picture. Either of its parts may be empty.
pub struct Pictogram {
    /// The part that is filled.
    pub solid: BezPath,
    /// The part that is drawn as a line.
    pub line: BezPath,
    further: Map<String, Value>,
}

/// The built-in pictograms, and the project's over them.
pub struct Pictograms {
    /// The files that they were read from.
    sources: Vec<Arc<Source>>,
    /// A pictogram that the project adds keeps its fault until something names it.
    by_name: IndexMap<String, Result<Pictogram>>,
}

/// Returns the pictograms. All calls of a process share them until their file changes.
///
/// It is an error if the project replaces a built-in one by a faulty one, which any page may show.
pub fn load(files: &Files) -> Result<Arc<Pictograms>> {
    static LATEST: Mutex<Option<Arc<Pictograms>>> = Mutex::new(None);

    let sources = files.layers(FILE)?;
    let mut latest = LATEST.lock().expect("no holder of the lock panics");
    if let Some(known) = latest.as_ref().filter(|known| known.sources == sources) {
        return Ok(known.clone());
    }
    let pictograms = Arc::new(Pictograms::read(sources)?);
    *latest = Some(pictograms.clone());
    Ok(pictograms)
}

impl Pictograms {
    fn read(sources: Vec<Arc<Source>>) -> Result<Self> {
        let mut by_name = IndexMap::new();
        for source in &sources {
            let file: IndexMap<String, WrittenPictogram> =
                serde_json::from_str(&source.text).map_err(|error| bad_json(source, &error))?;
            for (name, written) in file {
                match Pictogram::read(&name, written, source) {
                    Err(fault) if by_name.contains_key(&name) => return Err(fault),
                    pictogram => by_name.insert(name, pictogram),
                };
            }
        }
        Ok(Self { sources, by_name })
    }

    /// Returns the names of all pictograms.
    pub fn names(&self) -> impl Iterator<Item = &String> {
        self.by_name.keys()
    }

    /// Returns the pictogram of this name or its fault, or `None` if there is no such name.
    pub fn get(&self, name: &str) -> Option<Result<&Pictogram>> {
        let entry = self.by_name.get(name)?;
        Some(entry.as_ref().map_err(Diagnostic::clone))
    }

    /// Returns the fault of each pictogram that cannot be drawn.
    pub fn faults(&self) -> impl Iterator<Item = &Diagnostic> {
        let entries = self.by_name.values();
        entries.filter_map(|entry| entry.as_ref().err())
    }

    /// Returns what templates find in [`FILE`]: the sound pictograms, in the commands they draw.
    pub fn for_templates(&self) -> Map<String, Value> {
        let mut file = Map::new();
        for (name, entry) in &self.by_name {
            if let Ok(pictogram) = entry {
                file.insert(name.clone(), pictogram.for_templates());
            }
        }
        file
    }
}

impl Pictogram {
    fn read(name: &str, written: WrittenPictogram, source: &Arc<Source>) -> Result<Self> {
        let read_part = |data: Option<String>| {
            let data = data.unwrap_or_default();
            path::parse(&data).map_err(|error| bad_part(name, &error, place_of(&data, source)))
        };
        Ok(Self {
            solid: read_part(written.solid)?,
            line: read_part(written.line)?,
            further: written.further,
        })
    }

    fn for_templates(&self) -> Value {
        let mut keys = self.further.clone();
        for (key, part) in [("solid", &self.solid), ("line", &self.line)] {
            if !part.is_empty() {
                let commands: Vec<String> = part.iter().map(command).collect();
                keys.insert(key.to_owned(), commands.join(" ").into());
            }
        }
        keys.into()
    }
}

/// Writes one step of a path that [`path::parse`] has returned, with spaces between all words.
fn command(element: PathEl) -> String {
    let (letter, points) = path::command(element);
    let mut words = letter.to_string();
    for point in points {
        words += &format!(" {} {}", point.x, point.y);
    }
    words
}

fn bad_part(name: &str, error: &Diagnostic, place: Place) -> Diagnostic {
    let message = format!("the pictogram `{name}` is faulty: {}", error.message);
    let fault = Diagnostic::error(error.code, message).at(place);
    error.hints.iter().fold(fault, Diagnostic::hint)
}

/// Returns where a text stands in a JSON file, whose parser keeps no places.
fn place_of(text: &str, source: &Arc<Source>) -> Place {
    let quoted = Value::from(text).to_string();
    match source.text.find(&quoted) {
        Some(start) => source.place(start..start + quoted.len()),
        None => source.place(0..0),
    }
}

fn bad_json(source: &Arc<Source>, error: &serde_json::Error) -> Diagnostic {
    let lines = source.text.split_inclusive('\n');
    let line_start: usize = lines
        .take(error.line().saturating_sub(1))
        .map(str::len)
        .sum();
    let offset = line_start + error.column().saturating_sub(1);
    Diagnostic::error(Code::Template, format!("cannot read `{FILE}`: {error}"))
        .at(source.place(offset..offset))
}

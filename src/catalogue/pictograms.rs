//! The pictograms that marks and boards name.

use indexmap::IndexMap;
use serde::Deserialize;

use crate::diagnostic::{Code, Diagnostic, Result};
use crate::files::Files;

const FILE: &str = "templates/icons.json";

/// The side of the square that every pictogram is drawn in.
pub const SIDE: f64 = 24.0;

/// A small picture, as SVG path data.
#[derive(Deserialize)]
pub struct Pictogram {
    /// The part that is filled.
    pub solid: Option<String>,
    /// The part that is drawn as a line.
    pub line: Option<String>,
}

/// The pictograms by their names, in the order of their file.
pub type Pictograms = IndexMap<String, Pictogram>;

/// Reads the built-in pictograms, or the project's if it has its own file of them.
pub fn load(files: &Files) -> Result<Pictograms> {
    // The file is built in. If it were missing, it would be refused below as empty JSON.
    let json = files.bytes(FILE)?.unwrap_or_default();
    serde_json::from_slice(&json).map_err(|error| {
        Diagnostic::error(Code::Template, format!("cannot read `{FILE}`: {error}"))
    })
}

//! The pictograms that marks and boards name.

use indexmap::IndexMap;
use serde::Deserialize;

use crate::diagnostic::{Code, Diagnostic, Result};
use crate::files::Files;

const FILE: &str = "templates/icons.json";

/// Path data in a square of this side.
pub const SIDE: f64 = 24.0;

#[derive(Deserialize)]
pub struct Pictogram {
    pub solid: Option<String>,
    pub line: Option<String>,
}

pub type Pictograms = IndexMap<String, Pictogram>;

pub fn load(files: &Files) -> Result<Pictograms> {
    serde_json::from_slice(&files.bytes(FILE)?.unwrap_or_default()).map_err(|error| {
        Diagnostic::error(Code::Template, format!("cannot read `{FILE}`: {error}"))
    })
}

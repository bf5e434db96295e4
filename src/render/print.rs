//! How the user prints. Templates read it from `/print.json`.

use clap::ValueEnum;
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Print {
    pub paper: Paper,
    pub style: Style,
    pub large_print: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum Paper {
    A3,
    #[default]
    A4,
    A5,
    Letter,
}

impl Paper {
    /// Width and height in millimetres, upright.
    pub fn size(self) -> (f64, f64) {
        match self {
            Self::A3 => (297.0, 420.0),
            Self::A4 => (210.0, 297.0),
            Self::A5 => (148.0, 210.0),
            Self::Letter => (215.9, 279.4),
        }
    }
}

impl Serialize for Paper {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (width, height) = self.size();
        let mut map = serializer.serialize_map(Some(2))?;
        map.serialize_entry("width", &width)?;
        map.serialize_entry("height", &height)?;
        map.end()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Style {
    /// Black and one red
    #[default]
    #[value(alias = "color")]
    Colour,
    /// Black only, with outlines for fills, to save toner
    Ink,
    /// Layers to cut, score and engrave, for boards and mats
    Laser,
}

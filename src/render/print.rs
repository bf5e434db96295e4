//! How the user prints. Templates read it from `/print.json`.

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use crate::definition::Keyword;
use crate::document::board::Palette;

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Print {
    pub paper: Paper,
    pub style: Style,
    pub large_print: bool,
}

/// A size of paper.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Paper {
    /// 297 × 420 mm.
    A3,
    /// 210 × 297 mm.
    #[default]
    A4,
    /// 148 × 210 mm.
    A5,
    /// 8.5 × 11 inches.
    Letter,
}

impl Keyword for Paper {
    const ALL: &[Self] = &[Self::A3, Self::A4, Self::A5, Self::Letter];

    fn name(self) -> &'static str {
        match self {
            Self::A3 => "a3",
            Self::A4 => "a4",
            Self::A5 => "a5",
            Self::Letter => "letter",
        }
    }
}

impl Paper {
    /// Width and height in millimetres, upright.
    pub(crate) fn size(self) -> (f64, f64) {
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

/// How much ink a document uses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[serde(rename_all = "lowercase")]
pub enum Style {
    /// Black and one red
    #[default]
    Colour,
    /// Black only, with outlines for fills, to save toner
    Ink,
    /// Layers to cut, score and engrave, for boards and mats
    Laser,
}

impl Style {
    /// Returns the colours that boards are drawn in.
    pub(crate) fn palette(self) -> Palette {
        match self {
            Self::Colour => Palette::Colour,
            Self::Ink | Self::Laser => Palette::Black,
        }
    }
}

impl Keyword for Style {
    const ALL: &[Self] = &[Self::Colour, Self::Ink, Self::Laser];

    fn name(self) -> &'static str {
        match self {
            Self::Colour => "colour",
            Self::Ink => "ink",
            Self::Laser => "laser",
        }
    }

    fn alias(self) -> Option<&'static str> {
        (self == Self::Colour).then_some("color")
    }
}

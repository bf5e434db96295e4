//! The paper and the style that the user prints with.

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use crate::definition::Keyword;
use crate::document::board::Palette;

/// The choices that apply to any kind of document. Templates read them from `/print.json`.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct PrintSettings {
    /// The paper in the printer.
    pub paper: Paper,
    /// The inks to use.
    pub style: Style,
    /// Whether the type is set large, for readers with poor sight.
    pub large_print: bool,
    /// How a PDF gives its colours. Templates are not told, since it is done to the finished file.
    #[serde(skip)]
    pub colour: ColourModel,
}

/// How a PDF gives its colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum ColourModel {
    /// As red, green and blue, for screens and for printers at home.
    #[default]
    Rgb,
    /// As the four inks of a press, with black and grey on the black plate alone.
    Cmyk,
}

impl Keyword for ColourModel {
    const ALL: &[Self] = &[Self::Rgb, Self::Cmyk];

    fn name(self) -> &'static str {
        match self {
            Self::Rgb => "rgb",
            Self::Cmyk => "cmyk",
        }
    }
}

/// The size of the paper in the printer. It serialises as its width and height in millimetres.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Paper {
    /// A3 measures 297 × 420 mm.
    A3,
    /// A4 measures 210 × 297 mm.
    #[default]
    A4,
    /// A5 measures 148 × 210 mm.
    A5,
    /// US Letter measures 8.5 × 11 inches.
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
    /// Returns the width and the height of an upright sheet, in millimetres.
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

/// The inks that a document is printed in, or that it is for a laser cutter instead.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[serde(rename_all = "lowercase")]
pub enum Style {
    /// Pages are printed in black and one red.
    #[default]
    Colour,
    /// Pages are printed in black only, with outlines in the place of fills, to save toner.
    Ink,
    /// A drawing has layers to cut, score and engrave. Only boards and mats can have this style.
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

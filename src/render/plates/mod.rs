//! Puts the colours of a finished PDF on a printer's plates.
//!
//! Typst writes all colours, even black, with a profile for screens, and a press makes four inks of
//! each. This works on the PDF and not in the templates, because colours also come from the SVGs of
//! boards, from a project's own templates, and from its pictures.
//!
//! `separator` walks the pages and all that they use. It hands drawing commands to `content`,
//! gradients to `shading` and pixels to `picture`. Each of these reads a colour with `space`, and
//! asks `colour` for its inks. What cannot be converted stays as it is, as a `leftover` to warn of.

mod colour;
mod content;
mod leftover;
mod objects;
mod overprint;
mod picture;
mod separator;
mod shading;
mod space;

use super::{ColourModel, PrintSettings, Style};
use crate::diagnostic::Warnings;
use separator::Separator;

/// The plates that a document is printed from.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Plates {
    /// The black plate alone.
    Black,
    /// Cyan, magenta, yellow and black.
    Process,
}

impl Plates {
    /// Returns the name of the colour space that has these plates.
    fn space_name(self) -> &'static str {
        match self {
            Self::Black => "DeviceGray",
            Self::Process => "DeviceCMYK",
        }
    }
}

/// The plates that a PDF is to be put on, and where to tell of what cannot be.
#[derive(Clone)]
pub struct Separation {
    plates: Plates,
    warnings: Warnings,
}

impl Separation {
    /// Returns the separation that these settings ask for, or `None` if the colours stay RGB.
    pub fn of(print: &PrintSettings, warnings: &Warnings) -> Option<Self> {
        let plates = match (print.style, print.colour) {
            (Style::Ink, _) => Plates::Black,
            (Style::Colour, ColourModel::Cmyk) => Plates::Process,
            // A cutter tells its layers apart by their exact RGB values.
            (Style::Colour, ColourModel::Rgb) | (Style::Laser, _) => return None,
        };
        Some(Self {
            plates,
            warnings: warnings.clone(),
        })
    }

    /// Returns whether it has all four plates.
    pub fn is_cmyk(&self) -> bool {
        self.plates == Plates::Process
    }

    /// Makes pixels grey if there is only the black plate. A PNG cannot have the other three.
    pub fn apply_to_pixels(&self, rgba: &mut [u8]) {
        if self.plates != Plates::Black {
            return;
        }
        for pixel in rgba.chunks_exact_mut(4) {
            let light = [pixel[0], pixel[1], pixel[2]].map(f64::from);
            pixel[..3].fill(colour::weighted(light).round() as u8);
        }
    }

    /// Converts all that the pages paint, and warns of what stays as it was.
    pub fn apply(&self, document: &mut lopdf::Document) -> lopdf::Result<()> {
        let leftovers = Separator::new(document, self.plates).convert_pages()?;
        for (leftover, pages) in leftovers {
            self.warnings.add(leftover.diagnostic(&pages, self.plates));
        }
        // This drops the profiles that nothing uses now, which a print shop's check would list.
        document.prune_objects();
        Ok(())
    }
}

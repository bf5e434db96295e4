//! Warns of pictures that have too few pixels for the size at which they print.

use typst::visualize::{ImageKind, RasterImage};

use super::{Picture, PlacedImage, images_in};
use crate::diagnostic::{Code, Diagnostic};
use crate::render::Pages;

const MILLIMETRES_PER_INCH: f64 = 25.4;

/// Who prints a document, which decides how fine its pictures must be.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Printer {
    /// It is printed at home or in an office, or read on a screen.
    Home,
    /// It goes to a print shop.
    Shop,
}

impl Printer {
    /// Returns the dots per inch to aim at.
    fn wanted_dpi(self) -> f64 {
        match self {
            Self::Home => 150.0,
            Self::Shop => 300.0,
        }
    }

    /// Returns the dots per inch under which a picture is coarse. This is less than what is wanted,
    /// so that one which was made for the page may be enlarged into the bleed.
    fn least_dpi(self) -> f64 {
        match self {
            Self::Home => 140.0,
            Self::Shop => 250.0,
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Home => "a printer at home",
            Self::Shop => "a print shop",
        }
    }
}

/// Returns a warning for each of these pictures that is too coarse where it is largest on the pages.
pub fn coarse_pictures(pictures: &[Picture], pages: &Pages, printer: Printer) -> Vec<Diagnostic> {
    if pictures.is_empty() {
        return Vec::new();
    }
    let frames = pages.document.pages().iter().map(|page| &page.frame);
    let placed: Vec<PlacedImage> = frames.flat_map(images_in).collect();

    pictures
        .iter()
        .filter_map(|picture| coarseness(picture, &placed, printer))
        .collect()
}

fn coarseness(picture: &Picture, placed: &[PlacedImage], printer: Printer) -> Option<Diagnostic> {
    let ImageKind::Raster(raster) = picture.image.kind() else {
        return None;
    };
    let uses = placed.iter().filter(|placed| shows(placed, raster));
    let inches = uses.map(|placed| placed.inches).reduce(f64::max)?;

    let width = f64::from(raster.width());
    let height = f64::from(raster.height());
    let dpi = (width / inches).round();
    if dpi >= printer.least_dpi() {
        return None;
    }

    let name = picture.file.name();
    let millimetres = inches * MILLIMETRES_PER_INCH;
    let message = format!(
        "{name} is too coarse: at {millimetres:.0} mm wide, its {width} × {height} pixels give {dpi} dpi"
    );
    let wanted_dpi = printer.wanted_dpi();
    let wanted_width = (wanted_dpi * inches).ceil();
    let wanted_height = (wanted_dpi * inches * height / width).ceil();
    let hint = format!(
        "{} needs {wanted_dpi} dpi, which is {wanted_width} × {wanted_height} pixels",
        printer.name()
    );

    let warning = Diagnostic::warning(Code::CoarsePicture, message);
    Some(warning.at(picture.file.place.clone()).hint(hint))
}

fn shows(placed: &PlacedImage, raster: &RasterImage) -> bool {
    matches!(placed.image.kind(), ImageKind::Raster(shown) if shown.data() == raster.data())
}

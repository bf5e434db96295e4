//! Decides how a picture goes on the front cover, and says what the covers had no room for.

use serde::Serialize;
use typst::foundations::{Label, Selector, Value};
use typst::introspection::{Introspector, MetadataElem};
use typst::utils::PicoStr;

use super::PageSetup;
use crate::catalogue::Catalogue;
use crate::diagnostic::{Code, Diagnostic};
use crate::document::booklet::{Barcode, PictureFile, all_cover_pictures};
use crate::render::picture::{Picture, Trim};
use crate::render::{Pages, PrintSettings};

/// The height of A4, A5 and A6 over their width.
const A_SERIES_SHAPE: f64 = std::f64::consts::SQRT_2;

/// A picture has a page's shape if it loses at most this share to fill it. That admits one with a
/// bleed round it, and no photo of 2:3 or 3:4 on A5.
const SAME_SHAPE: f64 = 0.03;

/// The user is told if more than this share of the picture is cropped.
const MUCH_CROPPED: f64 = 0.1;

/// The labels of the notes that `picture-cover.typ` and `back-cover.typ` leave.
const CROPPED_WIDTH_LABEL: &str = "cover-cropped-width";
const CROPPED_HEIGHT_LABEL: &str = "cover-cropped-height";
const BLURB_EXCESS_LABEL: &str = "blurb-excess";

/// How the picture goes on the front cover. The template reads it under the key `cover_art`.
#[derive(Clone, Copy, Serialize)]
pub struct CoverArt {
    /// Whether the title stands over the picture. Otherwise the picture is the whole cover.
    has_title: bool,
    /// The part of the picture that is meant to be seen.
    trim: Trim,
}

impl CoverArt {
    /// Follows `cover_title`. Without it, a picture in the shape of a page is the whole cover.
    pub fn new(catalogue: &Catalogue, picture: &Picture, setup: PageSetup) -> Self {
        let trim = picture.trim();
        let shape = trim.height / trim.width;
        let page_shapes = [setup.height / setup.width, A_SERIES_SHAPE];
        let is_like_page = page_shapes.iter().any(|page| is_same_shape(shape, *page));

        let chosen = catalogue.settings.cover_title;
        if chosen.is_none() && is_like_page {
            catalogue.warnings.add(taken_as_finished(&picture.file));
        }
        if picture.page_count() > 1 {
            catalogue.warnings.add(further_pages(picture));
        }
        Self {
            has_title: chosen.unwrap_or(!is_like_page),
            trim,
        }
    }

    /// Says how much of the picture is lost on these pages, if that is much.
    pub fn cropping(&self, file: &PictureFile, pages: &Pages) -> Option<Diagnostic> {
        let of_width = noted_number(pages, CROPPED_WIDTH_LABEL)?;
        let of_height = noted_number(pages, CROPPED_HEIGHT_LABEL)?;
        let share = of_width.max(of_height);
        if share <= MUCH_CROPPED {
            return None;
        }

        let side = if of_width > of_height {
            "width, at the left and right"
        } else {
            "height, at the top and bottom"
        };
        let message = format!("{} loses {:.0}% of its {side}", file.name(), 100.0 * share);
        let width = self.trim.width * (1.0 - of_width);
        let height = self.trim.height * (1.0 - of_height);
        let hint = format!(
            "to choose what stays, crop it to a shape of 100 wide by {:.0} high",
            100.0 * height / width
        );

        // A photo under a title is expected to lose its edges, and a finished cover is not.
        let diagnostic = if self.has_title {
            Diagnostic::note(Code::CoverPicture, message)
        } else {
            Diagnostic::warning(Code::CoverPicture, message)
        };
        Some(diagnostic.at(file.place.clone()).hint(hint))
    }
}

fn is_same_shape(one: f64, other: f64) -> bool {
    1.0 - one.min(other) / one.max(other) <= SAME_SHAPE
}

fn taken_as_finished(file: &PictureFile) -> Diagnostic {
    let name = file.name();
    let message =
        format!("{name} has the shape of a page, so it is the whole cover, and gets no title");
    Diagnostic::note(Code::CoverPicture, message)
        .at(file.place.clone())
        .hint("write `cover_title = true` to set the title over it, or `false` if this is right")
}

fn further_pages(picture: &Picture) -> Diagnostic {
    let name = picture.file.name();
    let count = picture.page_count();
    let message = format!("{name} has {count} pages, and only the first is printed");
    Diagnostic::warning(Code::CoverPicture, message).at(picture.file.place.clone())
}

/// Returns a warning if a blurb had no room on the back cover of these pages.
pub fn blurb_too_long(catalogue: &Catalogue, pages: &Pages) -> Option<Diagnostic> {
    let setting = catalogue.settings.back.as_ref()?;
    let percent = (100.0 * noted_number(pages, BLURB_EXCESS_LABEL)?).ceil();

    let message = "the blurb is too long for the back cover, so what has no room is printed inside";
    let warning = Diagnostic::warning(Code::DoesNotFit, message)
        .at(catalogue.settings_source.place(setting.span()))
        .hint(format!(
            "shorten it by about {percent}%, or print on a larger page"
        ));
    Some(warning)
}

/// Returns the number that a template has left under this label.
fn noted_number(pages: &Pages, label: &str) -> Option<f64> {
    let selector = Selector::Label(Label::new(PicoStr::intern(label))?);
    let note = pages.document.introspector().query_first(&selector)?;
    match note.to_packed::<MetadataElem>()?.value {
        Value::Float(number) => Some(number),
        _ => None,
    }
}

/// Returns the errors in the project's ISBN and cover pictures, without making a booklet.
pub fn faults_of_covers(catalogue: &Catalogue) -> Vec<Diagnostic> {
    let mut faults = Vec::from_iter(Barcode::of_project(catalogue).err());
    for found in all_cover_pictures(catalogue) {
        let read =
            found.and_then(|file| Picture::read(catalogue, &file, &PrintSettings::default()));
        faults.extend(read.err());
    }
    faults
}

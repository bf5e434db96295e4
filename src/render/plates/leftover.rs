//! What cannot be put on the plates, and how the user is told.

use std::collections::BTreeSet;

use super::Plates;
use crate::diagnostic::{Code, Diagnostic};

/// A message names at most this many pages.
const MAX_NAMED_PAGES: usize = 5;

/// Something on a page that stays as it was.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Leftover {
    /// A picture in RGB, which only the profile of a press converts well.
    RgbPicture,
    /// An ink of this name that is none of the four.
    SpotColour(String),
    /// A picture whose pixels are stored in a way that is not read here.
    Picture,
    /// A gradient of a kind that is not converted here.
    Gradient,
    /// A colour in a rare colour space, such as Lab.
    Colour,
    /// Drawing commands that cannot be read.
    Drawing,
}

impl Leftover {
    /// Makes the message for this, given the pages on which it was found.
    pub fn diagnostic(&self, pages: &BTreeSet<u32>, plates: Plates) -> Diagnostic {
        let pages = &in_words(pages);
        let what = match self {
            Self::RgbPicture => return rgb_picture(pages),
            Self::SpotColour(name) => return spot_colour(name, pages),
            Self::Picture => "a picture",
            Self::Gradient => "a gradient",
            Self::Colour => "a colour",
            Self::Drawing => "a drawing",
        };
        let model = match plates {
            Plates::Black => "grey",
            Plates::Process => "CMYK",
        };
        let message = format!("{what} on {pages} is of a kind that cannot be made {model}");
        Diagnostic::warning(Code::UnconvertedColour, message)
            .hint(format!("save the file that it comes from in {model}"))
    }
}

fn in_words(pages: &BTreeSet<u32>) -> String {
    let named = pages.iter().take(MAX_NAMED_PAGES);
    let numbers: Vec<String> = named.map(u32::to_string).collect();
    let list = numbers.join(", ");
    match pages.len() {
        1 => format!("page {list}"),
        count if count <= MAX_NAMED_PAGES => format!("pages {list}"),
        _ => format!("pages {list} and others"),
    }
}

fn rgb_picture(pages: &str) -> Diagnostic {
    let message = format!("a picture on {pages} stays in RGB, for the print shop to convert");
    Diagnostic::note(Code::UnconvertedColour, message)
        .hint("if the shop takes CMYK only, save it as a CMYK JPEG with the shop's profile")
}

fn spot_colour(name: &str, pages: &str) -> Diagnostic {
    let name = name.escape_debug();
    let message = format!("the spot colour `{name}` on {pages} needs a plate of its own");
    Diagnostic::warning(Code::UnconvertedColour, message)
        .hint("for four plates, give it as CMYK in the file that it comes from")
}

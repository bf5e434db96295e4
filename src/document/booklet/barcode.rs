//! Reads a project's ISBN, and encodes it as the bars of an EAN-13.

use barcoders::sym::ean13::EAN13;
use isbn::{Isbn, Isbn13};
use serde::Serialize;
use unicode_normalization::UnicodeNormalization;

use crate::catalogue::Catalogue;
use crate::diagnostic::{Code, Diagnostic, Result, counted};

/// What may stand before the number. The longer labels come first.
const LABELS: [&str; 6] = [
    "ISBN-13:", "ISBN-10:", "ISBN-13 ", "ISBN-10 ", "ISBN:", "ISBN",
];

/// What word processors and web pages make of a hyphen.
const DASHES: [char; 7] = [
    '\u{ad}', '\u{2010}', '\u{2011}', '\u{2012}', '\u{2013}', '\u{2014}', '\u{2212}',
];

/// The marks without width that come along when a number is copied from a web page.
const INVISIBLES: [char; 4] = ['\u{200b}', '\u{200e}', '\u{200f}', '\u{feff}'];

/// An EAN that begins otherwise is not that of a book.
const BOOK_PREFIXES: [&str; 2] = ["978", "979"];

/// All that an ISBN can end in. Only one of ten digits can have the X.
const CHECK_DIGITS: &str = "0123456789X";

/// An ISBN as it is printed.
#[derive(Serialize)]
pub struct Barcode {
    /// The word ISBN, and the number with its hyphens.
    pub(super) label: String,
    /// The thirteen digits.
    digits: String,
    /// The dark bars, from left to right.
    bars: Vec<Bar>,
}

/// A dark bar. It is measured in modules, of which the whole code has 95.
#[derive(Serialize)]
struct Bar {
    start: usize,
    width: usize,
}

impl Barcode {
    /// Returns the barcode of the project's ISBN, if it has one, or an error if that is no ISBN.
    pub fn of_project(catalogue: &Catalogue) -> Result<Option<Self>> {
        let Some(setting) = &catalogue.settings.isbn else {
            return Ok(None);
        };
        let place = catalogue.settings_source.place(setting.span());
        let isbn = parse(&setting.to_string()).map_err(|error| error.at(place))?;
        Ok(Some(Self::new(isbn)))
    }

    fn new(isbn: Isbn13) -> Self {
        let digits = isbn.to_string();
        // A range that was given out after this program was built has no known hyphens.
        let label = match isbn.hyphenate() {
            Ok(hyphenated) => format!("ISBN {hyphenated}"),
            Err(_) => format!("ISBN {digits}"),
        };
        let code = EAN13::new(&digits).expect("an ISBN is an EAN");

        Self {
            label,
            digits,
            bars: bars(&code.encode()),
        }
    }
}

/// Joins neighbouring dark modules, so that no seam shows within a bar.
fn bars(modules: &[u8]) -> Vec<Bar> {
    let mut bars = Vec::new();
    let mut start = 0;
    for run in modules.chunk_by(|left, right| left == right) {
        let width = run.len();
        if run[0] == 1 {
            bars.push(Bar { start, width });
        }
        start += width;
    }
    bars
}

/// Reads an ISBN of ten or thirteen digits, as people write it.
fn parse(written: &str) -> Result<Isbn13> {
    let digits = digits_of(written)?;
    if digits.len() != 10 && digits.len() != 13 {
        let found = counted(digits.len(), "digit");
        let error = bad_isbn(format!(
            "an ISBN has 13 digits, or 10, but this has {found}"
        ));
        return Err(error.hint("write it like \"978-3-16-148410-0\""));
    }
    let is_for_book = BOOK_PREFIXES.iter().any(|it| digits.starts_with(it));
    if digits.len() == 13 && !is_for_book {
        let message = format!("an ISBN begins with 978 or 979, not with {}", &digits[..3]);
        return Err(bad_isbn(message));
    }

    match digits.parse() {
        Ok(Isbn::_10(isbn)) => Ok(isbn.into()),
        Ok(Isbn::_13(isbn)) => Ok(isbn),
        Err(_) => Err(wrong_check_digit(&digits)),
    }
}

/// Returns the digits without a label and without what parts them. The last may be an X.
fn digits_of(written: &str) -> Result<String> {
    let visible = written.nfkc().filter(|c| !INVISIBLES.contains(c));
    let plain = String::from_iter(visible).replace(DASHES, "-");
    let capitals = plain.trim().to_uppercase();
    let unlabelled = LABELS.iter().find_map(|it| capitals.strip_prefix(it));

    let mut digits = unlabelled.unwrap_or(&capitals).to_owned();
    digits.retain(|c| c != '-' && !c.is_whitespace());

    let body = digits.strip_suffix('X').unwrap_or(&digits);
    if let Some(stray) = body.chars().find(|c| !c.is_ascii_digit()) {
        let message = format!("an ISBN has digits and hyphens, but this has `{stray}`");
        return Err(bad_isbn(message));
    }
    Ok(digits)
}

/// Makes the error for digits that do not add up, which names the last digit that would.
fn wrong_check_digit(digits: &str) -> Diagnostic {
    let (body, written) = digits.split_at(digits.len() - 1);
    let right = CHECK_DIGITS
        .chars()
        .find(|digit| format!("{body}{digit}").parse::<Isbn>().is_ok())
        .expect("any nine or twelve digits have a check digit");

    let message = format!("the ISBN's check digit is {written}, but should be {right}");
    bad_isbn(message)
        .hint("any of its digits may be mistyped: compare it with the one you were given")
}

fn bad_isbn(message: String) -> Diagnostic {
    Diagnostic::error(Code::BadIsbn, message)
}

//! Reads totals and places as people write them: `−3`, `7,5`, `7½`, `1'250` or `2nd`.

use unicode_normalization::UnicodeNormalization;

use crate::definition::Keyword;
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::night::evening::MAX_TOTAL;
use crate::people::quoted;

/// The hyphen, the minus sign and the dashes that stand in for it.
const MINUS_SIGNS: [char; 5] = ['-', '−', '–', '—', '‑'];

/// Signs that only ever set thousands apart.
const GROUP_MARKS: [char; 5] = ['\'', '’', 'ʼ', '´', ' '];

/// What may follow the digits of a place, in small letters.
const ORDINAL_ENDINGS: [&str; 16] = [
    "", ".", "st", "nd", "rd", "th", "e", "er", "re", "ère", "ème", "o", "a", "°", "º", "ª",
];

/// The sign before the decimals, which tells whether `1.250` is over a thousand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DecimalMark {
    /// `1.250` is one and a quarter, and `1,250` is over a thousand.
    Point,
    /// `1,250` is one and a quarter, and `1.250` is over a thousand.
    Comma,
}

impl Keyword for DecimalMark {
    const ALL: &[Self] = &[Self::Point, Self::Comma];

    fn name(self) -> &'static str {
        match self {
            Self::Point => "point",
            Self::Comma => "comma",
        }
    }
}

impl DecimalMark {
    fn sign(self) -> char {
        match self {
            Self::Point => '.',
            Self::Comma => ',',
        }
    }

    fn thousands_sign(self) -> char {
        match self {
            Self::Point => ',',
            Self::Comma => '.',
        }
    }
}

/// Returns whether a text is empty or a dash, and so gives no result.
pub fn is_blank(text: &str) -> bool {
    text.trim().trim_matches(MINUS_SIGNS).is_empty()
}

/// Returns whether a text is a number under either decimal mark, or a place.
pub fn is_number(text: &str) -> bool {
    let mut marks = DecimalMark::ALL.iter();
    marks.any(|&mark| signed(text, mark).is_some()) || ordinal(text).is_some()
}

/// Reads a total. Without a `mark`, it refuses a number that the two marks read differently.
pub fn parse_total(text: &str, mark: Option<DecimalMark>) -> Result<f64> {
    let with_point = signed(text, DecimalMark::Point);
    let with_comma = signed(text, DecimalMark::Comma);
    let total = match (with_point, with_comma, mark) {
        (None, None, _) => return Err(no_number(text)),
        (Some(one), Some(other), None) if one != other => return Err(ambiguous(text, one, other)),
        (_, Some(total), Some(DecimalMark::Comma)) | (None, Some(total), _) => total,
        (Some(total), _, _) => total,
    };

    if total.abs() > MAX_TOTAL {
        let text = quoted(text);
        let message = format!("`{text}` is too large for a total; the limit is {MAX_TOTAL}");
        return Err(Diagnostic::error(Code::BadResult, message));
    }
    Ok(total)
}

/// Reads a place, which may yet lie outside its table.
pub fn parse_place(text: &str) -> Result<usize> {
    ordinal(text).ok_or_else(|| {
        Diagnostic::error(Code::BadResult, format!("`{}` is no place", quoted(text)))
            .hint("write 1 for the first, 2 for the second, and the same number for a tie")
    })
}

fn no_number(text: &str) -> Diagnostic {
    Diagnostic::error(Code::BadResult, format!("`{}` is no number", quoted(text)))
        .hint("write a total such as 31, -3, 7.5, 7,5, 7½ or 1'250")
}

fn ambiguous(text: &str, with_point: f64, with_comma: f64) -> Diagnostic {
    let message = format!("`{text}` could be {with_point} or {with_comma}");
    Diagnostic::error(Code::BadResult, message).hint(format!(
        "`--decimal-mark point` reads it as {with_point}, and `--decimal-mark comma` as {with_comma}"
    ))
}

fn ordinal(text: &str) -> Option<usize> {
    let text = text.trim().to_lowercase();
    let ending = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let digits = text.strip_suffix(ending)?;

    // A spreadsheet may show every number with decimals.
    let is_whole = ending.starts_with(['.', ',']) && matches!(&ending[1..], "0" | "00");
    if !is_whole && !ORDINAL_ENDINGS.contains(&ending) {
        return None;
    }
    digits.parse().ok()
}

fn signed(text: &str, mark: DecimalMark) -> Option<f64> {
    // A CSV file may guard a sign with an apostrophe, so that no spreadsheet sees a formula.
    let text = text.trim();
    let plain = in_plain_signs(text.strip_prefix('\'').unwrap_or(text));
    match plain.strip_prefix(MINUS_SIGNS) {
        // Unlike a negation, this gives no negative zero.
        Some(rest) => Some(0.0 - unsigned(rest.trim(), mark)?),
        None => unsigned(plain.strip_prefix('+').unwrap_or(&plain).trim(), mark),
    }
}

/// Returns a text with plain spaces, and with `½` as ` 1/2`.
fn in_plain_signs(text: &str) -> String {
    let mut plain = String::new();
    for c in text.chars() {
        if matches!(c, '¼'..='¾' | '⅐'..='⅞') {
            plain.push(' ');
            plain.extend(c.nfkc());
        } else if c.is_whitespace() {
            plain.push(' ');
        } else {
            plain.push(c);
        }
    }
    plain.replace('⁄', "/")
}

fn unsigned(text: &str, mark: DecimalMark) -> Option<f64> {
    if let Some((before, denominator)) = text.split_once('/') {
        let (whole, numerator) = before.rsplit_once(' ').unwrap_or(("0", before));
        let whole: f64 = without_groups(whole.trim(), mark)?.parse().ok()?;
        return Some(whole + proper_fraction(numerator, denominator)?);
    }

    let (whole, decimals) = text.split_once(mark.sign()).unwrap_or((text, "0"));
    if text.is_empty() || !is_digits(decimals) {
        return None;
    }
    let whole = without_groups(if whole.is_empty() { "0" } else { whole }, mark)?;
    format!("{whole}.{decimals}").parse().ok()
}

/// Refuses `71/2`, which is more likely a slip for `7 1/2` than meant as it stands.
fn proper_fraction(numerator: &str, denominator: &str) -> Option<f64> {
    let numerator: u32 = numerator.parse().ok()?;
    let denominator: u32 = denominator.parse().ok()?;
    if numerator >= denominator {
        return None;
    }
    Some(f64::from(numerator) / f64::from(denominator))
}

/// Returns the digits of a whole number, if its thousands are set apart rightly or not at all.
fn without_groups(text: &str, mark: DecimalMark) -> Option<String> {
    let is_group_mark = |c: char| c == mark.thousands_sign() || GROUP_MARKS.contains(&c);
    let groups: Vec<&str> = text.split(is_group_mark).collect();
    let (first, others) = groups.split_first()?;

    let starts_well = first.len() <= 3 && !first.starts_with('0');
    let is_well_grouped = starts_well && others.iter().all(|group| group.len() == 3);
    if !groups.iter().all(|group| is_digits(group)) || !(others.is_empty() || is_well_grouped) {
        return None;
    }
    Some(groups.concat())
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

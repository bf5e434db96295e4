//! Lengths as people type them.

use std::str::FromStr;

/// Nothing that is printed is longer, in millimetres.
pub const LONGEST: f64 = 3000.0;

const UNITS: [(&str, f64); 6] = [
    ("mm", 1.0),
    ("cm", 10.0),
    ("m", 1000.0),
    ("in", 25.4),
    ("inch", 25.4),
    ("\"", 25.4),
];

/// A length of up to 3 m. It is parsed from a number and a unit, such as `40cm`, `3mm` or `16in`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Length(
    /// The length in millimetres.
    pub(crate) f64,
);

impl FromStr for Length {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.trim();
        let (digits, unit) = text.split_at(
            text.find(|c| !matches!(c, '0'..='9' | '.' | ','))
                .unwrap_or(text.len()),
        );
        let number: f64 = digits
            .replace(',', ".")
            .parse()
            .map_err(|_| "write a number and a unit, such as 40cm")?;
        let unit = unit.trim();
        if unit.is_empty() {
            return Err(format!(
                "the number needs a unit: write {digits}mm, {digits}cm or {digits}in"
            ));
        }
        let known = UNITS
            .iter()
            .find(|(name, _)| name.eq_ignore_ascii_case(unit));
        let (_, factor) =
            known.ok_or_else(|| format!("`{unit}` is no unit of length: use mm, cm, m or in"))?;
        if number * factor > LONGEST {
            return Err("this is more than 3 m, which is the limit".into());
        }
        Ok(Self(number * factor))
    }
}

//! Lengths as people type them.

use std::fmt;
use std::str::FromStr;

/// The greatest length that anything printed may have, in millimetres.
pub const MAX_MILLIMETRES: f64 = 3000.0;

/// The names of the units, each with its length in millimetres.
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
        let unit_start = text.find(|c| !matches!(c, '0'..='9' | '.' | ','));
        let (digits, unit) = text.split_at(unit_start.unwrap_or(text.len()));
        let unit = unit.trim();

        let Ok(number) = digits.replace(',', ".").parse::<f64>() else {
            return Err("write a number and a unit, such as 40cm".into());
        };
        if unit.is_empty() {
            return Err(format!(
                "the number needs a unit: write {digits}mm, {digits}cm or {digits}in"
            ));
        }

        let millimetres = number * millimetres_in(unit)?;
        if millimetres > MAX_MILLIMETRES {
            return Err("this is more than 3 m, which is the limit".into());
        }
        Ok(Self(millimetres))
    }
}

/// A length displays as it could be typed, in millimetres.
impl fmt::Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Single precision hides the rounding error that comes from another unit.
        write!(f, "{}mm", self.0 as f32)
    }
}

/// Returns how many millimetres make a unit, whose name may be in either case.
fn millimetres_in(unit: &str) -> Result<f64, String> {
    UNITS
        .iter()
        .find(|(name, _)| name.eq_ignore_ascii_case(unit))
        .map(|(_, millimetres)| *millimetres)
        .ok_or_else(|| format!("`{unit}` is no unit of length: use mm, cm, m or in"))
}

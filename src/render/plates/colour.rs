//! The inks that each colour is printed with. `docs/reference/printing.md` has the same values.

use super::Plates;

/// Our colours in RGB, each with its cyan, magenta, yellow and black in per cent.
const STATED_INKS: [([u8; 3], [u8; 4]); 5] = [
    ([0xD2, 0x23, 0x1A], [0, 95, 100, 0]),  // Red
    ([0x1B, 0x5A, 0xA6], [100, 60, 0, 0]),  // Blue
    ([0xE9, 0xA8, 0x00], [0, 35, 100, 0]),  // Yellow
    ([0x23, 0x80, 0x3F], [80, 0, 100, 30]), // Green
    ([0xEB, 0xCB, 0x85], [5, 20, 55, 0]),   // The dark squares of a board
];

/// The grey of small text. It has more ink than the formula gives, so that letters stay whole.
const TEXT_GREY: [u8; 3] = [0x4A, 0x4A, 0x4A];
const TEXT_GREY_INKS: [u8; 4] = [0, 0, 0, 85];

/// A tint that was rounded to eight bits is at most this far from the exact one.
const ROUNDING: f64 = 1.0 / 255.0;

/// What red, green and blue each add to a colour's lightness, as the PDF standard has it.
pub const LIGHTNESS: [f64; 3] = [0.3, 0.59, 0.11];

/// The inks of pure black.
pub const SOLID_BLACK: [f64; 4] = [0.0, 0.0, 0.0, 1.0];

/// A colour, each of whose components goes from 0 to 1.
#[derive(Clone, Copy)]
pub enum Colour {
    /// A lightness, where 0 is black.
    Grey(f64),
    /// Red, green and blue light.
    Rgb([f64; 3]),
    /// Cyan, magenta, yellow and black ink.
    Cmyk([f64; 4]),
}

impl Colour {
    /// Returns the colour that has so many components, if there is one.
    pub fn from_components(components: &[f64]) -> Option<Self> {
        match *components {
            [lightness] => Some(Self::Grey(lightness)),
            [red, green, blue] => Some(Self::Rgb([red, green, blue])),
            [cyan, magenta, yellow, black] => Some(Self::Cmyk([cyan, magenta, yellow, black])),
            _ => None,
        }
    }

    /// Returns its components in the colour space of some plates.
    pub fn on(self, plates: Plates) -> Vec<f64> {
        match plates {
            Plates::Black => vec![rounded(self.lightness())],
            Plates::Process => self.inks().map(rounded).into(),
        }
    }

    /// Returns the grey that it turns into, where 0 is black.
    pub fn lightness(self) -> f64 {
        match self {
            Self::Grey(lightness) => lightness,
            Self::Rgb(light) => weighted(light),
            Self::Cmyk([cyan, magenta, yellow, black]) => {
                let darkness = weighted([cyan, magenta, yellow]) + black;
                1.0 - darkness.min(1.0)
            }
        }
    }

    fn inks(self) -> [f64; 4] {
        match self {
            Self::Grey(lightness) => Self::Rgb([lightness; 3]).inks(),
            Self::Rgb(light) => stated_inks(light).unwrap_or_else(|| inks_by_formula(light)),
            Self::Cmyk(inks) => inks,
        }
    }
}

/// Adds up three components, each by its weight in [`LIGHTNESS`].
pub fn weighted([red, green, blue]: [f64; 3]) -> f64 {
    red * LIGHTNESS[0] + green * LIGHTNESS[1] + blue * LIGHTNESS[2]
}

/// Rounds to a thousandth, which keeps the PDF short.
fn rounded(component: f64) -> f64 {
    (component * 1000.0).round() / 1000.0
}

/// Returns the inks of one of our colours, or of a tint of one.
fn stated_inks(light: [f64; 3]) -> Option<[f64; 4]> {
    let is_grey = light[0] == light[1] && light[1] == light[2];
    if is_grey {
        // A grey is no tint: all but that of text follow the formula.
        let is_text_grey = share_of(light, TEXT_GREY) == Some(1.0);
        return is_text_grey.then(|| tint(TEXT_GREY_INKS, 1.0));
    }
    for (full, inks) in STATED_INKS {
        if let Some(share) = share_of(light, full) {
            return Some(tint(inks, share));
        }
    }
    None
}

/// Returns a share of some inks that are given in per cent.
fn tint(inks: [u8; 4], share: f64) -> [f64; 4] {
    inks.map(|per_cent| share * f64::from(per_cent) / 100.0)
}

/// Returns the share of `full` that gives this colour when mixed with white, in whole hundredths.
///
/// It is `None` if the colour is no tint of `full`.
fn share_of(light: [f64; 3], full: [u8; 3]) -> Option<f64> {
    let depths = light.map(|component| 1.0 - component);
    let full_depths = full.map(|component| 1.0 - f64::from(component) / 255.0);
    let share = largest(depths) / largest(full_depths);

    let mut pairs = depths.into_iter().zip(full_depths);
    let is_tint = pairs.all(|(depth, full)| (depth - share * full).abs() <= ROUNDING);
    let share = (share * 100.0).round() / 100.0;
    if is_tint && share <= 1.0 {
        return Some(share);
    }
    None
}

/// Takes all that red, green and blue lack in common as black, so a grey has no other ink.
fn inks_by_formula(light: [f64; 3]) -> [f64; 4] {
    let brightest = largest(light);
    if brightest <= 0.0 {
        return SOLID_BLACK;
    }
    let [cyan, magenta, yellow] = light.map(|component| 1.0 - component / brightest);
    [cyan, magenta, yellow, 1.0 - brightest]
}

fn largest([first, second, third]: [f64; 3]) -> f64 {
    first.max(second).max(third)
}

//! Writes numbers as each language does, by ICU.

use fixed_decimal::{
    Decimal, FloatPrecision, SignDisplay, SignedRoundingMode, UnsignedRoundingMode,
};
use icu_decimal::options::GroupingStrategy;
use icu_decimal::{DecimalFormatter, DecimalFormatterPreferences};
use icu_locale::extensions::unicode::value;

use super::lang::Lang;

/// The minus sign of print, which is longer than a hyphen.
pub const MINUS: &str = "−";

/// These languages are written with a decimal comma in Switzerland too, where ICU gives them the
/// point that is used for money.
const SWISS_LANGUAGES: [&str; 4] = ["de", "fr", "it", "rm"];

/// A half is rounded away from zero, as it is at school.
const ROUNDING: SignedRoundingMode = SignedRoundingMode::Unsigned(UnsignedRoundingMode::HalfExpand);

/// How many digits of a number are written, and whether they are grouped.
#[derive(Clone, Copy)]
pub struct NumberFormat {
    /// Zeros are put in front until there are so many digits before the decimals.
    pub min_whole_digits: u8,
    /// Where the number is rounded, and how far it is filled up with zeros.
    pub precision: Precision,
    /// When the thousands are set apart.
    pub grouping: GroupingStrategy,
}

/// The least and the most digits that a number gets.
#[derive(Clone, Copy)]
pub enum Precision {
    /// The digits count from the decimal mark.
    Decimals { min: u8, max: u8 },
    /// The digits count from the first that is not zero.
    Significant { min: u8, max: u8 },
}

impl NumberFormat {
    /// Returns the format of a statistic, with `min` to `max` decimals. Its thousands are set apart
    /// only from five digits on.
    pub fn with_decimals(min: u8, max: u8) -> Self {
        Self {
            min_whole_digits: 1,
            precision: Precision::Decimals { min, max },
            grouping: GroupingStrategy::Min2,
        }
    }

    /// Writes a number with the signs of a language. What is not a finite number becomes a dash.
    pub fn write(&self, value: f64, lang: &Lang) -> String {
        let Some(digits) = self.digits(value) else {
            return "–".into();
        };
        let text = formatter(lang, self.grouping).format_to_string(&digits);
        let text = text.replace('-', MINUS).replace('\'', "’");

        if takes_swiss_comma(lang) {
            return text.replace('.', ",");
        }
        text
    }

    /// Rounds a number, and fills it up with zeros.
    pub fn digits(&self, value: f64) -> Option<Decimal> {
        let mut digits = Decimal::try_from_f64(value, FloatPrecision::RoundTrip).ok()?;
        let (Precision::Decimals { min, max } | Precision::Significant { min, max }) =
            self.precision;

        digits.round_with_mode(self.position_of_digit(max, &digits), ROUNDING);
        digits.absolute.trim_end();
        let last_needed = self.position_of_digit(min, &digits);
        digits.absolute.pad_end(last_needed);
        digits.absolute.pad_start(self.min_whole_digits.into());

        // What is rounded to zero loses its sign.
        Some(digits.with_sign_display(SignDisplay::Negative))
    }

    /// Returns the power of ten that the `nth` digit of the precision stands for.
    fn position_of_digit(&self, nth: u8, digits: &Decimal) -> i16 {
        let before_first = match self.precision {
            Precision::Decimals { .. } => 0,
            Precision::Significant { .. } => digits.absolute.nonzero_magnitude_start() + 1,
        };
        before_first - i16::from(nth)
    }
}

/// Returns the sign that stands before the decimals in a language.
pub fn decimal_mark(lang: &Lang) -> char {
    let half = NumberFormat::with_decimals(1, 1).write(0.5, lang);
    let mark = half.chars().find(|c| !c.is_ascii_digit());
    mark.expect("a half has a decimal mark")
}

/// Returns the sign that a spreadsheet expects before the decimals, which in `de-CH` is a point.
pub fn spreadsheet_decimal_mark(lang: &Lang) -> char {
    if takes_swiss_comma(lang) {
        return '.';
    }
    decimal_mark(lang)
}

/// Returns ICU's formatter for a language, with the digits that dice and sheets show in any.
fn formatter(lang: &Lang, grouping: GroupingStrategy) -> DecimalFormatter {
    let mut preferences = DecimalFormatterPreferences::from(&lang.locale());
    preferences.numbering_system = value!("latn").try_into().ok();
    DecimalFormatter::try_new(preferences, grouping.into())
        .expect("ICU's built-in data has a fallback for every language")
}

/// Returns whether a point in ICU's text is a decimal mark that must become a comma.
fn takes_swiss_comma(lang: &Lang) -> bool {
    if !SWISS_LANGUAGES.contains(&lang.base()) {
        return false;
    }
    let half = Decimal::try_from_str("0.5").expect("this is a number");
    let formatter = formatter(lang, GroupingStrategy::Never);
    formatter.format_to_string(&half).contains('.')
}

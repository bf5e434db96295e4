//! The words and numbers of a report. Tables and charts have one number for all languages, which is
//! written as the first of them does.

use indexmap::IndexSet;

use crate::rules::Seating;
use crate::text::{Arg, Texts};

/// The most decimals that a number in a table or a chart usually gets.
pub const DECIMALS: u8 = 2;

/// The smallest percentage that can be written with [`DECIMALS`] decimals.
const SMALLEST_PERCENTAGE: f64 = 0.01;

/// A share below this would be rounded to 0.00 %.
const SMALLEST_SHARE: f64 = 0.00005;

/// The solver's sums may be off by this share of a figure's last decimal, though they are exact.
const ROUNDING_NOISE: f64 = 1e-5;

/// One text in each language, or only once where languages agree. An empty cell has no items.
pub type Translations = Vec<String>;

/// Puts the parts of a report into the languages of the document.
pub struct ReportWording<'a> {
    /// The game's messages in each language.
    pub texts: &'a [Texts],
    /// The sides that the report is about.
    pub seating: &'a Seating,
}

impl ReportWording<'_> {
    /// Returns what `words` gives for each language, without repeats.
    pub fn translate(&self, words: impl Fn(&Texts) -> String) -> Translations {
        let distinct: IndexSet<String> = self.texts.iter().map(words).collect();
        distinct.into_iter().collect()
    }

    /// Returns a message in each language.
    pub fn message(&self, id: &str, args: &[(&str, Arg)]) -> Translations {
        self.translate(|texts| texts.format(id, args))
    }

    /// Returns a side's name, which gives the number of its seat or its team.
    pub fn side(&self, side: usize) -> Translations {
        self.translate(|texts| self.side_in(texts, side))
    }

    /// Returns a message, followed by the side that it is about if there are several.
    pub fn message_about_side(&self, id: &str, side: usize) -> Translations {
        if self.seating.sides.len() == 1 {
            return self.message(id, &[]);
        }
        self.translate(|texts| format!("{} ({})", texts.get(id), self.side_in(texts, side)))
    }

    fn side_in(&self, texts: &Texts, side: usize) -> String {
        let id = if self.seating.has_teams {
            "odds-team"
        } else {
            "odds-seat"
        };
        texts.format(id, &[("number", (side + 1).into())])
    }

    /// Writes a number with up to [`DECIMALS`] decimals.
    pub fn number(&self, value: f64) -> String {
        self.texts[0].number(value, DECIMALS)
    }

    /// Writes an exact figure in full if it has at most so many decimals, and else rounds it to
    /// just so many. Only a rounded figure thus ends in a zero.
    pub fn exact(&self, value: f64, decimals: u8) -> String {
        let in_last_decimal = value * 10_f64.powi(decimals.into());
        if (in_last_decimal - in_last_decimal.round()).abs() < ROUNDING_NOISE {
            return self.texts[0].number(value, decimals);
        }
        self.fixed(value, decimals)
    }

    /// Writes a number with exactly so many decimals, so that a column lines up.
    pub fn fixed(&self, value: f64, decimals: u8) -> String {
        self.texts[0].fixed_number(value, decimals)
    }

    /// Writes a share from 0 to 1 as a percentage.
    pub fn percent(&self, share: f64) -> String {
        percent(&self.texts[0], share)
    }

    /// Adds the percent sign to a number that is already written.
    pub fn with_percent_sign(&self, number: String) -> String {
        with_percent_sign(&self.texts[0], number)
    }
}

/// Writes a share from 0 to 1 as a percentage. What can happen is never said to have no chance.
pub fn percent(texts: &Texts, share: f64) -> String {
    let is_tiny = share > 0.0 && share < SMALLEST_SHARE;
    let number = if is_tiny {
        let smallest = texts.fixed_number(SMALLEST_PERCENTAGE, DECIMALS);
        format!("<\u{a0}{smallest}")
    } else {
        texts.fixed_number(100.0 * share, DECIMALS)
    };
    with_percent_sign(texts, number)
}

fn with_percent_sign(texts: &Texts, number: String) -> String {
    texts.format("odds-percent", &[("number", number.into())])
}

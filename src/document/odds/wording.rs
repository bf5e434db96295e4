//! The words and numbers of a report. Numbers are written as the first language writes them.

use indexmap::IndexSet;

use crate::rules::Seating;
use crate::text::{Arg, Texts};

/// The most decimals that a number in a table or a chart usually gets.
pub const DECIMALS: usize = 2;

/// The smallest percentage that can be written with [`DECIMALS`] decimals.
const SMALLEST_PERCENTAGE: f64 = 0.01;

/// A share below this would be rounded to 0.00 %.
const SMALLEST_SHARE: f64 = 0.00005;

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

    /// Returns a value of the rules as it is, but with words for `true` and `false`.
    pub fn value(&self, value: &str) -> Translations {
        match value {
            "true" => self.message("odds-yes", &[]),
            "false" => self.message("odds-no", &[]),
            _ => vec![value.to_owned()],
        }
    }

    /// Writes a number with up to [`DECIMALS`] decimals.
    pub fn number(&self, value: f64) -> String {
        self.texts[0].number(value, DECIMALS)
    }

    /// Writes a whole number.
    pub fn whole_number(&self, value: f64) -> String {
        self.texts[0].number(value, 0)
    }

    /// Writes a number with exactly so many decimals, so that a column lines up.
    pub fn fixed(&self, value: f64, decimals: usize) -> String {
        let number = self.texts[0].number(value, decimals);
        let point = self.texts[0].decimal_point();
        let (whole, fraction) = number.split_once(point).unwrap_or((&number, ""));
        format!("{whole}{point}{fraction:0<decimals$}")
    }

    /// Writes a share from 0 to 1 as a percentage. What can happen is never said to have no chance.
    pub fn percent(&self, share: f64) -> String {
        let is_tiny = share > 0.0 && share < SMALLEST_SHARE;
        let number = if is_tiny {
            format!("<\u{a0}{}", self.fixed(SMALLEST_PERCENTAGE, DECIMALS))
        } else {
            self.fixed(100.0 * share, DECIMALS)
        };
        self.with_percent_sign(number)
    }

    /// Adds the percent sign to a number that is already written.
    pub fn with_percent_sign(&self, number: String) -> String {
        self.texts[0].format("odds-percent", &[("number", number.into())])
    }
}

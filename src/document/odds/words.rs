//! The words and numbers of a report. Numbers are written as the first language writes them.

use crate::rules::Seating;
use crate::text::{Arg, Texts};

/// The same in each language, or once where they agree. Empty for nothing.
pub type Words = Vec<String>;

pub struct Writer<'a> {
    pub texts: &'a [Texts],
    pub seating: &'a Seating,
}

impl Writer<'_> {
    pub fn each(&self, words: impl Fn(&Texts) -> String) -> Words {
        let all: indexmap::IndexSet<String> = self.texts.iter().map(words).collect();
        all.into_iter().collect()
    }

    pub fn say(&self, id: &str, args: &[(&str, Arg)]) -> Words {
        self.each(|texts| texts.format(id, args))
    }

    /// An empty id gives an empty cell.
    pub fn head(&self, ids: &[&str]) -> Vec<Words> {
        ids.iter()
            .map(|id| {
                if id.is_empty() {
                    Words::new()
                } else {
                    self.say(id, &[])
                }
            })
            .collect()
    }

    fn side_in(&self, texts: &Texts, side: usize) -> String {
        let id = if self.seating.has_teams {
            "odds-team"
        } else {
            "odds-seat"
        };
        texts.format(id, &[("number", (side + 1).into())])
    }

    pub fn side(&self, side: usize) -> Words {
        self.each(|texts| self.side_in(texts, side))
    }

    /// A message, and whose it is if there are several sides.
    pub fn of_side(&self, id: &str, side: usize) -> Words {
        match self.seating.sides.len() {
            1 => self.say(id, &[]),
            _ => self.each(|texts| format!("{} ({})", texts.get(id), self.side_in(texts, side))),
        }
    }

    /// A value of the rules, with words for `true` and `false`.
    pub fn value(&self, value: &str) -> Words {
        match value {
            "true" => self.say("odds-yes", &[]),
            "false" => self.say("odds-no", &[]),
            _ => vec![value.to_owned()],
        }
    }

    /// With all its decimals, so that a column lines up.
    pub fn fixed(&self, value: f64, decimals: usize) -> String {
        let (number, point) = (
            self.texts[0].number(value, decimals),
            self.texts[0].decimal_point(),
        );
        let (whole, fraction) = number.split_once(point).unwrap_or((&number, ""));
        format!("{whole}{point}{fraction:0<decimals$}")
    }

    /// What can happen is never said to have no chance.
    pub fn percent(&self, share: f64) -> String {
        let is_tiny = share > 0.0 && share < 0.00005;
        let number = if is_tiny {
            format!("<\u{a0}{}", self.fixed(0.01, 2))
        } else {
            self.fixed(100.0 * share, 2)
        };
        self.per_cent(number)
    }

    pub fn per_cent(&self, number: String) -> String {
        self.texts[0].format("odds-percent", &[("number", number.into())])
    }
}

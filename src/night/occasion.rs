//! What an evening is called, and when it is.

use std::fmt;
use std::str::FromStr;

use time::macros::format_description;

use crate::people::tidy;
use crate::text::Texts;

/// The most characters that a title may have.
const MAX_TITLE_CHARACTERS: usize = 100;

/// The title and the date that an evening's paper carries.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Occasion {
    /// The event's name, on one line. It is the organiser's own text, and is never translated.
    pub title: Option<String>,
    /// The day of the event.
    pub date: Option<Date>,
}

impl Occasion {
    /// Returns the title and the date on one line, or `None` if there is neither.
    pub fn line(&self, texts: &Texts) -> Option<String> {
        let date = self.date.map(|date| date.in_words(texts));
        let parts: Vec<String> = self.title.iter().cloned().chain(date).collect();
        if parts.is_empty() {
            return None;
        }
        Some(parts.join(" · "))
    }
}

/// Takes the title of an event or a sheet as it is typed, unless it is blank or would crowd a page.
pub fn parse_title(text: &str) -> Result<String, String> {
    if tidy(text).is_empty() {
        return Err("a title needs some text".to_owned());
    }
    if text.chars().count() > MAX_TITLE_CHARACTERS {
        return Err(format!(
            "a title has at most {MAX_TITLE_CHARACTERS} characters"
        ));
    }
    Ok(text.to_owned())
}

/// A day of the calendar. It is parsed from a text such as `"2027-01-15"`, and displays so too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Date(time::Date);

impl Date {
    /// Returns the date as a letter has it: "Friday, 15 January 2027".
    pub(crate) fn in_words(self, texts: &Texts) -> String {
        let weekday = usize::from(self.0.weekday().number_from_monday());
        let month = usize::from(u8::from(self.0.month()));
        let args = [
            ("weekday", weekday.into()),
            ("day", usize::from(self.0.day()).into()),
            ("month", month.into()),
            // As a number, the year would get a separator of thousands.
            ("year", self.0.year().to_string().into()),
        ];
        texts.format("date-in-words", &args)
    }
}

impl FromStr for Date {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.trim();
        let date = time::Date::parse(text, format_description!("[year]-[month]-[day]"));
        match date {
            // A year with a sign is one that TOML cannot hold.
            Ok(date) if !text.starts_with(['+', '-']) => Ok(Self(date)),
            _ => Err("write a day of the calendar as year-month-day, such as 2027-01-15".into()),
        }
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

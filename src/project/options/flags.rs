//! Reaches the fields of an options struct by the names of their flags.
//!
//! `spielheft.toml` names an option as the command line does, and takes the values that could be
//! typed there. Each options struct lists its fields once, and that list serves to validate what a
//! caller gave, to set what was left open, and to tell which names exist.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::limits::parse_within;
use crate::definition::{Keyword, Literal, Policy};

/// A value that a flag cannot take, and why.
pub struct BadValue {
    /// The value as it was written.
    pub value: String,
    /// What is wrong with it, or what to write instead.
    pub why: String,
}

type Setter<'a> = Box<dyn FnMut(&Literal) -> Result<(), BadValue> + 'a>;

/// One field of an options struct.
pub struct Flag<'a> {
    /// The long name of its flag, without the dashes before it.
    pub name: &'static str,
    /// Whether the caller gave it a value.
    pub is_given: bool,
    /// What is wrong with the caller's value. Only [`Flags::restricted`] can find fault with one.
    pub fault: Option<BadValue>,
    /// Sets the field to a value from `spielheft.toml`.
    pub set: Setter<'a>,
}

/// The fields of one options struct, and the rules between them.
#[derive(Default)]
pub struct Flags<'a> {
    /// All fields that were listed.
    pub all: Vec<Flag<'a>>,
    /// Pairs of flags that cannot be used together.
    pub conflicts: Vec<[&'static str; 2]>,
    /// Pairs of flags whose present values do not fit together. A default gives way as it does in a
    /// conflict, but if both flags were given, it is left to the job to say what is wrong.
    pub mismatches: Vec<[&'static str; 2]>,
    /// Flags whose defaults do not apply, because the caller has said the same in another way.
    pub replaced: Vec<&'static str>,
    /// Flags that mean something else to other commands, and so take no general default. A table
    /// such as `[defaults.record]` still sets them.
    pub specific: Vec<&'static str>,
}

impl<'a> Flags<'a> {
    /// Lists a flag that is on or off.
    pub fn switch(&mut self, name: &'static str, field: &'a mut bool) {
        self.all.push(Flag {
            name,
            is_given: *field,
            fault: None,
            set: Box::new(move |default| {
                let values: Vec<bool> = parse_words(&words(default), parse_switch)?;
                // A list is like typing the flag once for each item, so one `true` turns it on.
                *field = values.contains(&true);
                Ok(())
            }),
        });
    }

    /// Lists a flag that takes any one value of its type.
    pub fn value<T: FromStr<Err: Display>>(
        &mut self,
        name: &'static str,
        field: &'a mut Option<T>,
    ) {
        self.single(name, field, parse);
    }

    /// Lists a flag that takes one of an enum's words.
    pub fn keyword<T: Keyword>(&mut self, name: &'static str, field: &'a mut Option<T>) {
        self.single(name, field, parse_keyword);
    }

    /// Lists a flag that takes a whole number within a range.
    pub fn number<T: FromStr<Err: Display> + Display>(
        &mut self,
        name: &'static str,
        field: &'a mut Option<T>,
        range: RangeInclusive<u64>,
    ) {
        let parse = move |text: &str| parse_within(text, &range).map_err(|why| why.to_string());
        self.restricted(name, field, parse);
    }

    /// Lists a flag that takes only those values of its type that `parse` accepts.
    pub fn restricted<T: Display>(
        &mut self,
        name: &'static str,
        field: &'a mut Option<T>,
        parse: impl Fn(&str) -> Result<T, String> + 'a,
    ) {
        // A library's user sets the field without `parse`, so the value is tested as its text.
        let given = field.as_ref().map(T::to_string);
        let fault = given.and_then(|text| parse_word(&text, &parse).err());
        self.single(name, field, parse);
        self.all.last_mut().expect("it was just added").fault = fault;
    }

    /// Lists a flag that may be given several times, each time with one value.
    pub fn repeated<T: FromStr<Err: Display>>(
        &mut self,
        name: &'static str,
        field: &'a mut Vec<T>,
    ) {
        self.several(name, field, words, parse);
    }

    /// Lists a flag that takes several values, as a list or with commas between them.
    pub fn comma_list<T: FromStr<Err: Display>>(
        &mut self,
        name: &'static str,
        field: &'a mut Vec<T>,
    ) {
        self.several(name, field, words_between_commas, parse);
    }

    /// Does as [`Self::comma_list`], for a flag where an empty list differs from no list.
    pub fn optional_comma_list<T: FromStr<Err: Display>>(
        &mut self,
        name: &'static str,
        field: &'a mut Option<Vec<T>>,
    ) {
        self.all.push(Flag {
            name,
            is_given: field.is_some(),
            fault: None,
            set: Box::new(move |default| {
                *field = Some(parse_words(&words_between_commas(default), parse)?);
                Ok(())
            }),
        });
    }

    /// Does as [`Self::comma_list`], for the words of an enum.
    pub fn keywords<T: Keyword>(&mut self, name: &'static str, field: &'a mut Vec<T>) {
        self.several(name, field, words_between_commas, parse_keyword);
    }

    /// Does as [`Self::comma_list`], for policies.
    pub fn policies(&mut self, name: &'static str, field: &'a mut Vec<Policy>) {
        self.several(name, field, words_between_commas, Policy::parse);
    }

    /// Says that a flag cannot be used together with any of the `others`.
    pub fn conflict(&mut self, name: &'static str, others: &[&'static str]) {
        self.conflicts
            .extend(others.iter().map(|other| [name, *other]));
    }

    fn several<T>(
        &mut self,
        name: &'static str,
        field: &'a mut Vec<T>,
        split: fn(&Literal) -> Vec<String>,
        parse: fn(&str) -> Result<T, String>,
    ) {
        self.all.push(Flag {
            name,
            is_given: !field.is_empty(),
            fault: None,
            set: Box::new(move |default| {
                *field = parse_words(&split(default), parse)?;
                Ok(())
            }),
        });
    }

    fn single<T>(
        &mut self,
        name: &'static str,
        field: &'a mut Option<T>,
        parse: impl Fn(&str) -> Result<T, String> + 'a,
    ) {
        self.all.push(Flag {
            name,
            is_given: field.is_some(),
            fault: None,
            set: Box::new(move |default| {
                let mut values = parse_words(&words(default), &parse)?;
                if values.len() > 1 {
                    return Err(bad_value(default, "it takes only one value"));
                }
                *field = values.pop();
                Ok(())
            }),
        });
    }
}

fn bad_value(value: impl Display, why: impl Display) -> BadValue {
    BadValue {
        value: value.to_string(),
        why: why.to_string(),
    }
}

/// Returns a default as it would be typed: one word, or one for each item of a list.
fn words(default: &Literal) -> Vec<String> {
    match default {
        Literal::List(items) => items.iter().flat_map(words).collect(),
        _ => vec![default.to_string()],
    }
}

/// Returns whether a default is like not typing its flag at all: it is false, or an empty list.
pub fn says_nothing(default: &Literal) -> bool {
    words(default).iter().all(|word| word == "false")
}

/// Returns the items of a default, be it a list or a text with commas.
pub fn words_between_commas(default: &Literal) -> Vec<String> {
    words(default)
        .iter()
        .flat_map(|word| word.split(','))
        .map(str::to_owned)
        .collect()
}

fn parse_words<T>(
    words: &[String],
    parse: impl Fn(&str) -> Result<T, String>,
) -> Result<Vec<T>, BadValue> {
    words.iter().map(|word| parse_word(word, &parse)).collect()
}

fn parse_word<T>(word: &str, parse: impl Fn(&str) -> Result<T, String>) -> Result<T, BadValue> {
    parse(word).map_err(|why| bad_value(word, why))
}

fn parse<T: FromStr<Err: Display>>(text: &str) -> Result<T, String> {
    text.parse().map_err(|why: T::Err| why.to_string())
}

fn parse_switch(text: &str) -> Result<bool, String> {
    text.parse().map_err(|_| "write true or false".into())
}

fn parse_keyword<T: Keyword>(text: &str) -> Result<T, String> {
    T::from_name(text).ok_or_else(|| {
        let names: Vec<&str> = T::ALL.iter().map(|value| value.name()).collect();
        format!("use one of {}", names.join(", "))
    })
}

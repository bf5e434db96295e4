//! The values that fill a message's placeables.

use fluent::FluentValue;

use super::typography;
use crate::definition::Literal;

/// The value of a variable in a message, such as `$rounds`.
#[derive(Clone, Debug)]
pub enum Arg {
    /// A whole number, on which a message can select a plural form.
    Number(i64),
    /// A word that a message can select on.
    Word(String),
    /// Somebody's text, such as a name. Typography leaves it alone.
    Verbatim(String),
}

impl Arg {
    /// Returns the value as Fluent takes it.
    pub(super) fn to_fluent(&self) -> FluentValue<'_> {
        match self {
            Self::Number(number) => FluentValue::from(*number),
            Self::Word(word) => FluentValue::from(word.as_str()),
            Self::Verbatim(text) => FluentValue::from(typography::protect(text)),
        }
    }
}

impl From<i64> for Arg {
    fn from(number: i64) -> Self {
        Self::Number(number)
    }
}

impl From<usize> for Arg {
    fn from(number: usize) -> Self {
        Self::Number(number as i64)
    }
}

impl From<&str> for Arg {
    fn from(text: &str) -> Self {
        Self::Verbatim(text.to_owned())
    }
}

impl From<String> for Arg {
    fn from(text: String) -> Self {
        Self::Verbatim(text)
    }
}

impl From<&Literal> for Arg {
    fn from(value: &Literal) -> Self {
        match value {
            Literal::Int(number) => Self::Number(*number),
            other => Self::Word(other.to_string()),
        }
    }
}

//! Parsers that teach clap the library's values, and the help for each word.

use std::ffi::OsStr;
use std::num::ParseIntError;
use std::ops::RangeInclusive;
use std::str::FromStr;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::error::{ContextKind, ErrorKind};

use crate::definition::{Keyword, Policy};
use crate::project::options::Format;
use crate::project::options::limits::{NotWithin, parse_within};
use crate::render::Style;
use crate::render::booklet::Layout;
use crate::web::Expected;

/// Parses a whole number within a range.
pub fn within<T>(range: RangeInclusive<u64>) -> impl TypedValueParser<Value = T>
where
    T: FromStr + Clone + Send + Sync + 'static,
{
    move |text: &str| parse_within::<T>(text, &range)
}

/// Returns what a flag takes in place of the value that clap has refused, if a page has words for it.
pub fn expected_by(error: &clap::Error) -> Option<Expected> {
    if error.kind() == ErrorKind::ArgumentConflict {
        return Some(Expected::Alone);
    }
    let usage = error.get(ContextKind::InvalidArg)?.to_string();
    if usage.ends_with("<LENGTH>") {
        return Some(Expected::Length);
    }

    let reason = std::error::Error::source(error)?;
    if let Some(NotWithin(range)) = reason.downcast_ref::<NotWithin>() {
        return Some(Expected::Range {
            min: *range.start(),
            max: *range.end(),
        });
    }
    reason.is::<ParseIntError>().then_some(Expected::Number)
}

/// Parses one of an enum's words, which need no explaining.
pub fn keyword<T: Keyword>() -> impl TypedValueParser<Value = T> {
    among(T::ALL)
}

/// Parses the word of one of some values of an enum.
pub fn among<T: Keyword>(values: &'static [T]) -> impl TypedValueParser<Value = T> {
    one_of(values.iter().copied().map(possible_value))
}

/// Parses a format, and lists those that are `offered` in the help.
///
/// Those of a booklet always pass, since a run that writes no file has always taken them. Any other
/// run refuses them itself.
pub fn format(offered: &'static [Format]) -> impl TypedValueParser<Value = Format> {
    let passes =
        |format: &Format| offered.contains(format) || Format::FOR_DOCUMENTS.contains(format);
    let formats = Format::ALL.iter().copied().filter(passes);
    one_of(formats.map(|format| possible_value(format).hide(!offered.contains(&format))))
}

/// Parses any style, and lists those that are `offered` in the help.
pub fn style(offered: &'static [Style]) -> impl TypedValueParser<Value = Style> {
    let styles = Style::ALL.iter().copied();
    one_of(styles.map(|style| explained_style(style).hide(!offered.contains(&style))))
}

fn explained_style(style: Style) -> PossibleValue {
    possible_value(style).help(match style {
        Style::Colour => "Black and one red",
        Style::Ink => "Black only, with outlines for fills, to save toner",
        Style::Laser => "Layers to cut, score and engrave, for boards and mats",
    })
}

/// Parses a booklet's layout.
pub fn layout() -> impl TypedValueParser<Value = Layout> {
    explained(|layout| match layout {
        Layout::Parallel => "The languages side by side, with shared figures",
        Layout::Sequential => "A game to a page, one language after another",
        Layout::Compact => "Games run on in two columns, without tips",
    })
}

/// Parses a policy.
pub fn policy() -> impl TypedValueParser<Value = Policy> {
    let words = explained(|policy| match policy {
        Policy::Random => "Any option",
        Policy::Sensible => "By the rules' `prefer`, at random among equals",
        Policy::BestScore => {
            "For the side's own best mean score or, alone in a race, the fewest throws"
        }
        Policy::BestWin => "For the best chance to win: two sides, no secrets",
        Policy::Search { .. } => {
            "By tree search, with 1000 playouts a decision or, as search:N, with N: no secrets"
        }
    });
    PolicyParser { words }
}

/// Parses `search:N` itself, and leaves plain words to a parser that can list and explain them.
#[derive(Clone)]
struct PolicyParser<P> {
    words: P,
}

impl<P: TypedValueParser<Value = Policy>> TypedValueParser for PolicyParser<P> {
    type Value = Policy;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<Policy, clap::Error> {
        if value.to_string_lossy().contains(':') {
            return Policy::parse.parse_ref(command, arg, value);
        }
        self.words.parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        self.words.possible_values()
    }
}

fn explained<T: Keyword>(help: fn(T) -> &'static str) -> impl TypedValueParser<Value = T> {
    let values = T::ALL.iter().copied();
    one_of(values.map(move |value| possible_value(value).help(help(value))))
}

fn possible_value<T: Keyword>(value: T) -> PossibleValue {
    PossibleValue::new(value.name()).aliases(value.alias())
}

fn one_of<T: Keyword>(
    values: impl Iterator<Item = PossibleValue>,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(values).try_map(|word| T::from_name(&word).ok_or("unknown word"))
}

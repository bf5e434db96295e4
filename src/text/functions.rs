//! The functions that messages can call: `NUMBER()`, and two helpers for [`super::calls`].

use std::sync::Arc;

use fluent::concurrent::FluentBundle;
use fluent::types::{FluentNumber, FluentNumberType};
use fluent::{FluentArgs, FluentResource, FluentValue};
use icu_decimal::options::GroupingStrategy;

use super::lang::Lang;
use super::numbers::{MINUS, NumberFormat, Precision};

/// The function that writes a number as the reader's language does.
pub const NUMBER: &str = "NUMBER";
/// What a call of [`NUMBER`] becomes where a message selects on it. Before the number it is given
/// the keys of the selection that are numbers, as one text with spaces between them.
pub const SELECT: &str = "SPIELHEFT-SELECT";
/// What a faulty call is rewritten to. Its first argument is a text that says what is wrong.
pub const FAULTY: &str = "SPIELHEFT-FAULTY";

const TYPE: &str = "type";
const GROUPING: &str = "useGrouping";
const MIN_WHOLE: &str = "minimumIntegerDigits";
const MIN_DECIMALS: &str = "minimumFractionDigits";
const MAX_DECIMALS: &str = "maximumFractionDigits";
const MIN_SIGNIFICANT: &str = "minimumSignificantDigits";
const MAX_SIGNIFICANT: &str = "maximumSignificantDigits";

/// An option can ask for this many digits, which is as many as are sure in Fluent's numbers.
const MAX_DIGITS: u8 = 15;
/// A number is rounded to this many decimals unless an option says otherwise.
const USUAL_DECIMALS: u8 = 3;

/// Gives a bundle its functions, and has it write a bare number with a true minus sign.
pub fn add_to(fluent: &mut FluentBundle<Arc<FluentResource>>, lang: &Lang) {
    let lang = lang.clone();
    let added = [
        fluent.add_function(NUMBER, move |args, options| write(args, options, &lang)),
        fluent.add_function(SELECT, select),
        fluent.add_function(FAULTY, |args, _| nth_or_nothing(args, 1)),
    ];
    assert!(added.iter().all(Result::is_ok), "a new bundle has no names");

    fluent.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) => Some(number.as_string().replace('-', MINUS)),
        _ => None,
    }));
}

/// Returns what is wrong with an option of `NUMBER()`, if anything is.
pub fn option_fault(name: &str, value: &FluentValue<'_>) -> Option<String> {
    let counts_from = |least: u8| digit_count(value).is_some_and(|count| count >= least);
    let (is_valid, expected) = match name {
        TYPE => (
            matches!(word(value), Some("cardinal" | "ordinal")),
            "cardinal or ordinal, in quotes".into(),
        ),
        GROUPING => (
            grouping(value).is_some(),
            "true, false or min2, in quotes".into(),
        ),
        MIN_DECIMALS | MAX_DECIMALS => (counts_from(0), format!("0 to {MAX_DIGITS}")),
        MIN_WHOLE | MIN_SIGNIFICANT | MAX_SIGNIFICANT => {
            (counts_from(1), format!("1 to {MAX_DIGITS}"))
        }
        _ => return Some(format!("{NUMBER}() has no option `{name}`")),
    };
    if is_valid {
        return None;
    }
    Some(format!("the option `{name}` takes {expected}"))
}

/// Writes the first argument as the options say. A figure that comes as text stays as it is.
fn write<'a>(args: &[FluentValue<'a>], options: &FluentArgs<'_>, lang: &Lang) -> FluentValue<'a> {
    match args {
        [FluentValue::Number(number), ..] => format(options).write(number.value, lang).into(),
        _ => nth_or_nothing(args, 0),
    }
}

/// Returns the value with which Fluent picks the variant that fits the number as it is written.
fn select<'a>(args: &[FluentValue<'a>], options: &FluentArgs<'_>) -> FluentValue<'a> {
    let [FluentValue::String(keys), FluentValue::Number(number), ..] = args else {
        return nth_or_nothing(args, 1);
    };

    // To Fluent a number equals a key only if their options are the same, so it gets the key.
    let mut keys = keys.split(' ');
    if let Some(key) = keys.find(|key| key.parse::<f64>() == Ok(number.value)) {
        return FluentValue::try_number(key).into_owned();
    }

    let written = format(options).digits(number.value);
    let written = written.and_then(|digits| digits.to_string().parse::<FluentNumber>().ok());
    let mut number = written.unwrap_or_else(|| number.clone());
    if options.get(TYPE).and_then(word) == Some("ordinal") {
        number.options.r#type = FluentNumberType::Ordinal;
    }
    number.into()
}

/// Returns the format that the options of `NUMBER()` describe.
fn format(options: &FluentArgs<'_>) -> NumberFormat {
    let count = |name| options.get(name).and_then(digit_count);

    let precision = if count(MIN_SIGNIFICANT).or(count(MAX_SIGNIFICANT)).is_some() {
        let min = count(MIN_SIGNIFICANT).unwrap_or(1);
        let max = count(MAX_SIGNIFICANT).unwrap_or(MAX_DIGITS).max(min);
        Precision::Significant { min, max }
    } else {
        let min = count(MIN_DECIMALS).unwrap_or(0);
        let max = count(MAX_DECIMALS).unwrap_or(USUAL_DECIMALS).max(min);
        Precision::Decimals { min, max }
    };
    NumberFormat {
        min_whole_digits: count(MIN_WHOLE).unwrap_or(1),
        precision,
        grouping: options.get(GROUPING).and_then(grouping).unwrap_or_default(),
    }
}

fn grouping(value: &FluentValue<'_>) -> Option<GroupingStrategy> {
    match word(value)? {
        "true" | "auto" | "always" => Some(GroupingStrategy::Auto),
        "min2" => Some(GroupingStrategy::Min2),
        "false" => Some(GroupingStrategy::Never),
        _ => None,
    }
}

fn digit_count(value: &FluentValue<'_>) -> Option<u8> {
    let FluentValue::Number(number) = value else {
        return None;
    };
    (0..=MAX_DIGITS).find(|count| f64::from(*count) == number.value)
}

fn word<'a>(value: &'a FluentValue<'_>) -> Option<&'a str> {
    match value {
        FluentValue::String(word) => Some(word),
        _ => None,
    }
}

/// Returns an argument. For one that is lacking or has no value, it returns what prints nothing.
fn nth_or_nothing<'a>(args: &[FluentValue<'a>], nth: usize) -> FluentValue<'a> {
    match args.get(nth) {
        None | Some(FluentValue::Error) => FluentValue::None,
        Some(value) => value.clone(),
    }
}

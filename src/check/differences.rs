//! Finds messages whose placeables or numbers differ from one language to another.

use std::collections::BTreeSet;

use indexmap::IndexMap;

use super::wording::{finding, quoted};
use crate::diagnostic::{Code, Diagnostic, Severity};
use crate::files;
use crate::text::{Lang, MessageSummary};

/// Only the grammar of some languages needs these placeables, so they are not compared.
const GRAMMAR_PLACEABLES: [&str; 2] = ["members", "items"];

/// The messages of one language, as one side of a comparison.
pub struct Translation<'a> {
    /// The language that they are written in.
    pub lang: &'a Lang,
    /// The messages, in the order of their files.
    pub messages: Vec<&'a MessageSummary>,
    /// Whether to find fault with this language. If not, it serves only as a model for others.
    pub is_checked: bool,
}

/// One message as one language has it.
#[derive(Clone, Copy)]
struct MessageVersion<'a> {
    lang: &'a Lang,
    message: &'a MessageSummary,
    is_checked: bool,
}

/// Holds each message of each checked language against the version that most languages agree on.
pub fn findings(translations: &[Translation<'_>]) -> Vec<Diagnostic> {
    let mut found = Vec::new();
    for versions in versions_by_id(translations).values() {
        for version in versions.iter().filter(|version| version.is_checked) {
            found.extend(different_placeables(version, versions));
            found.extend(different_numbers(version, versions));
        }
    }
    found
}

fn versions_by_id<'a>(
    translations: &[Translation<'a>],
) -> IndexMap<&'a str, Vec<MessageVersion<'a>>> {
    let mut by_id = IndexMap::<&str, Vec<_>>::new();
    for translation in translations {
        for &message in &translation.messages {
            by_id.entry(&message.id).or_default().push(MessageVersion {
                lang: translation.lang,
                message,
                is_checked: translation.is_checked,
            });
        }
    }
    by_id
}

fn different_placeables(
    version: &MessageVersion<'_>,
    all: &[MessageVersion<'_>],
) -> Option<Diagnostic> {
    let model = most_usual(all, placeables);
    let own = placeables(version.message);
    let usual = placeables(model.message);

    let contrast = describe_contrast(&own, &usual, "$")?;
    let code = Code::DifferentPlaceable;
    Some(differs(Severity::Error, code, version, &contrast, &model))
}

fn different_numbers(
    version: &MessageVersion<'_>,
    all: &[MessageVersion<'_>],
) -> Option<Diagnostic> {
    // A title is a name, and states no figure.
    if version.message.id == "title" {
        return None;
    }
    let model = most_usual(all, |message| message.numbers.clone());
    let own = &version.message.numbers;
    let usual = &model.message.numbers;

    let contrast = describe_contrast(own, usual, "")?;
    // A number that only one side has may be spelled out on the other.
    let severity = if own.is_subset(usual) || usual.is_subset(own) {
        Severity::Warning
    } else {
        Severity::Error
    };
    let code = Code::DifferentNumber;
    Some(differs(severity, code, version, &contrast, &model))
}

fn placeables(message: &MessageSummary) -> BTreeSet<String> {
    let names = message.variables.iter();
    names
        .filter(|name| !GRAMMAR_PLACEABLES.contains(&name.as_str()))
        .cloned()
        .collect()
}

/// Returns the version whose `part` the most languages share.
///
/// A tie goes to a language that is not being checked, and then to the first.
fn most_usual<'a>(
    versions: &[MessageVersion<'a>],
    part: impl Fn(&MessageSummary) -> BTreeSet<String>,
) -> MessageVersion<'a> {
    let parts: Vec<_> = versions.iter().map(|it| part(it.message)).collect();
    let support = |index: usize| parts.iter().filter(|other| **other == parts[index]).count();

    // `max_by_key` takes the last of equals, so going backwards gives the first.
    let best = (0..versions.len())
        .rev()
        .max_by_key(|&index| (support(index), !versions[index].is_checked));
    versions[best.expect("a message has a version")]
}

/// Returns the words that go between the names of two languages, or `None` if their sets are equal.
fn describe_contrast(
    own: &BTreeSet<String>,
    usual: &BTreeSet<String>,
    prefix: &str,
) -> Option<String> {
    let extra = quoted(own.difference(usual), prefix);
    let lacking = quoted(usual.difference(own), prefix);
    match (extra.as_str(), lacking.as_str()) {
        ("", "") => None,
        ("", _) => Some(format!("lacks the {lacking} of")),
        (_, "") => Some(format!("has {extra}, unlike")),
        _ => Some(format!("has {extra} for the {lacking} of")),
    }
}

fn differs(
    severity: Severity,
    code: Code,
    version: &MessageVersion<'_>,
    contrast: &str,
    model: &MessageVersion<'_>,
) -> Diagnostic {
    let id = &version.message.id;
    let text = format!("`{id}` in `{}` {contrast} `{}`", version.lang, model.lang);
    let model_place = &model.message.place;
    let hint = format!("compare {}:{}", model_place.source.path, model_place.line());
    let place = version.message.place.clone();

    // A built-in text may change with each release, and a user's translation must still build then.
    if files::is_built_in(&place.source) != files::is_built_in(&model_place.source) {
        let why = "one of the two is built in, and may have changed since the other was written";
        return Diagnostic::warning(code, text)
            .at(place)
            .hint(hint)
            .hint(why);
    }
    finding(severity, code, text).at(place).hint(hint)
}

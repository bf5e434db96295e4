//! Translations that lack a message or a placeable, or that state another number.

use std::collections::BTreeSet;
use std::sync::Arc;

use indexmap::IndexMap;

use crate::catalogue::{Catalogue, Game};
use crate::diagnostic::{Code, Diagnostic, Place, Result};
use crate::text::{Lang, Message};

/// Only the grammar of some languages needs these.
const GRAMMAR: [&str; 2] = ["members", "items"];

pub type Messages = IndexMap<String, Message>;

/// A game's messages in each language that has any.
pub fn written(game: &Game) -> Result<IndexMap<Lang, Messages>> {
    let mut written = IndexMap::new();
    for lang in game.languages()? {
        written.insert(lang.clone(), game.messages(&lang)?);
    }
    written.retain(|_, messages| !messages.is_empty());
    Ok(written)
}

/// Compares a game's languages. With `asked`, only those are blamed, and each must be there.
pub fn of_game(game: &Game, written: &IndexMap<Lang, Messages>, asked: &[Lang]) -> Vec<Diagnostic> {
    // What a game inherits is compared in the game that it comes from.
    let is_own = |message: &&Message| {
        let source = &message.place.source;
        Arc::ptr_eq(source, &game.source) || source.path.ends_with(&format!("/{}.ftl", game.id))
    };
    let own: Vec<(&Lang, Vec<&Message>)> = written
        .iter()
        .map(|(lang, messages)| (lang, messages.values().filter(is_own).collect()))
        .collect();
    let is_blamed = |lang: &Lang| {
        asked.is_empty()
            || asked
                .iter()
                .any(|asked| asked.folders().contains(&lang.tag()))
    };
    let mut found = differences(&own, is_blamed);
    for (lang, messages) in own.iter().filter(|(lang, _)| is_blamed(lang)) {
        let is_inline = messages
            .first()
            .is_some_and(|message| Arc::ptr_eq(&message.place.source, &game.source));
        let home = if is_inline {
            format!("`[text.{lang}]`")
        } else {
            format!("locales/{lang}/games/{}.ftl", game.id)
        };
        let (inherited, missing): (Vec<_>, Vec<_>) = lacking(messages, &own)
            .into_iter()
            .partition(|message| written[*lang].contains_key(&message.id));
        found.extend(lacks(Diagnostic::error, &home, &missing));
        let why = "other languages replace what the game inherits, and this one does not";
        found
            .extend(lacks(Diagnostic::warning, &home, &inherited).map(|warning| warning.hint(why)));
    }
    for lang in asked.iter().filter(|lang| {
        !written
            .keys()
            .any(|known| lang.folders().contains(&known.tag()))
    }) {
        let warning = Diagnostic::warning(
            Code::MissingTranslation,
            format!("{} has no text in `{lang}`", game.id),
        );
        let model = written
            .get(&Lang::english())
            .or(written.values().next())
            .and_then(|messages| messages.first());
        let place = model.map_or_else(
            || game.source.place(0..0),
            |(_, message)| message.place.clone(),
        );
        found.push(
            warning
                .at(place)
                .hint(format!("write locales/{lang}/games/{}.ftl", game.id)),
        );
    }
    found
}

/// Compares the program's own messages with the English ones.
///
/// A language that has only a few games needs only a few of them, so it is asked for the rest only by name.
pub fn of_program(catalogue: &Catalogue, asked: &[Lang]) -> Result<Vec<Diagnostic>> {
    let english = Lang::english();
    let games = |lang: &Lang| {
        catalogue
            .files
            .stems(&format!("locales/{}/games", lang.base()), "ftl")
            .len()
    };
    let model = shared(catalogue, &english)?;
    let mut found = Vec::new();
    for lang in if asked.is_empty() {
        catalogue.locales.languages()
    } else {
        asked
    } {
        let messages = shared(catalogue, lang)?;
        let both = [
            (&english, model.values().collect()),
            (lang, messages.values().collect()),
        ];
        found.extend(differences(&both, |blamed| blamed == lang));
        let is_full = 2 * games(lang) > games(&english);
        if is_full || !asked.is_empty() {
            let missing = lacking(&both[1].1, &both);
            for file in missing.chunk_by(|a, b| a.place.source.path == b.place.source.path) {
                let name = file[0]
                    .place
                    .source
                    .path
                    .rsplit(['/', '\\'])
                    .next()
                    .unwrap_or_default();
                let finding = if is_full {
                    Diagnostic::error
                } else {
                    Diagnostic::warning
                };
                found.extend(lacks(finding, &format!("locales/{lang}/{name}"), file));
            }
        }
    }
    Ok(found)
}

/// The program's own messages.
pub fn shared(catalogue: &Catalogue, lang: &Lang) -> Result<Messages> {
    let layers = catalogue.locales.shared_layers(lang)?;
    Ok(layers
        .iter()
        .flat_map(|layer| layer.messages())
        .map(|message| (message.id.clone(), message))
        .collect())
}

/// The messages that any language has, and `messages` do not.
fn lacking<'a>(messages: &[&Message], all: &[(&Lang, Vec<&'a Message>)]) -> Vec<&'a Message> {
    let mut seen: BTreeSet<&str> = messages.iter().map(|message| message.id.as_str()).collect();
    all.iter()
        .flat_map(|(_, messages)| messages)
        .filter(|message| seen.insert(&message.id))
        .copied()
        .collect()
}

fn lacks(
    finding: fn(Code, String) -> Diagnostic,
    home: &str,
    missing: &[&Message],
) -> Option<Diagnostic> {
    let ids = quoted(missing.iter().map(|message| &message.id), "");
    let lack = finding(Code::MissingMessage, format!("{home} lacks {ids}"))
        .at(missing.first()?.place.clone());
    Some(lack.hint(if missing.len() == 1 {
        "translate it there"
    } else {
        "translate them there"
    }))
}

/// Each message is held against the version that most languages agree on, or else the first.
fn differences(
    all: &[(&Lang, Vec<&Message>)],
    is_blamed: impl Fn(&Lang) -> bool,
) -> Vec<Diagnostic> {
    let mut versions = IndexMap::<&str, Vec<(&Lang, &Message)>>::new();
    for (lang, messages) in all {
        messages.iter().for_each(|message| {
            versions
                .entry(&message.id)
                .or_default()
                .push((lang, message))
        });
    }
    let mut found = Vec::new();
    for versions in versions.values() {
        for (lang, message) in versions.iter().filter(|(lang, _)| is_blamed(lang)) {
            let id = &message.id;
            let (other, model) = usual(versions, &is_blamed, placeables);
            if let Some(how) = contrast(&placeables(message), &placeables(model), "$") {
                let error = Diagnostic::error(
                    Code::DifferentPlaceable,
                    format!("`{id}` in `{lang}` {how} `{other}`"),
                );
                found.push(error.at(message.place.clone()).hint(compare(&model.place)));
            }
            let (other, model) = usual(versions, &is_blamed, |message| message.numbers.clone());
            // A title is a name, and states no figure.
            if let Some(how) =
                contrast(&message.numbers, &model.numbers, "").filter(|_| id != "title")
            {
                // A number that only one side has may be spelled out on the other.
                let agrees = message.numbers.is_subset(&model.numbers)
                    || model.numbers.is_subset(&message.numbers);
                let finding = if agrees {
                    Diagnostic::warning
                } else {
                    Diagnostic::error
                };
                let finding = finding(
                    Code::DifferentNumber,
                    format!("`{id}` in `{lang}` {how} `{other}`"),
                );
                found.push(
                    finding
                        .at(message.place.clone())
                        .hint(compare(&model.place)),
                );
            }
        }
    }
    found
}

fn placeables(message: &Message) -> BTreeSet<String> {
    message
        .variables
        .iter()
        .filter(|name| !GRAMMAR.contains(&name.as_str()))
        .cloned()
        .collect()
}

fn usual<'a>(
    versions: &[(&'a Lang, &'a Message)],
    is_blamed: impl Fn(&Lang) -> bool,
    part: impl Fn(&Message) -> BTreeSet<String>,
) -> (&'a Lang, &'a Message) {
    let support = |message: &Message| {
        versions
            .iter()
            .filter(|(_, other)| part(other) == part(message))
            .count()
    };
    let best = versions
        .iter()
        .rev()
        .max_by_key(|(lang, message)| (support(message), !is_blamed(lang)));
    *best.expect("a message has a version")
}

/// The words between two languages' names, if their sets differ.
fn contrast(found: &BTreeSet<String>, model: &BTreeSet<String>, sign: &str) -> Option<String> {
    match (
        quoted(found.difference(model), sign),
        quoted(model.difference(found), sign),
    ) {
        (more, less) if more.is_empty() && less.is_empty() => None,
        (more, less) if more.is_empty() => Some(format!("lacks the {less} of")),
        (more, less) if less.is_empty() => Some(format!("has {more}, unlike")),
        (more, less) => Some(format!("has {more} for the {less} of")),
    }
}

fn compare(place: &Place) -> String {
    format!("compare {}:{}", place.source.path, place.line())
}

pub fn quoted<'a>(names: impl Iterator<Item = &'a String>, sign: &str) -> String {
    names
        .map(|name| format!("`{sign}{name}`"))
        .collect::<Vec<_>>()
        .join(", ")
}

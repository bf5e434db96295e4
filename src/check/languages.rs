//! Compares the languages of a game, or of the program itself, and finds what a translation lacks.

use std::collections::BTreeSet;
use std::sync::Arc;

use indexmap::IndexMap;

use super::differences::{self, Translation};
use super::wording::{finding, quoted};
use crate::catalogue::{Catalogue, Game, Messages};
use crate::diagnostic::{Code, Diagnostic, Result, Severity};
use crate::files;
use crate::text::{Arg, Lang, MessageSummary, NAME_PREFIX, PARAM_PREFIX, Texts};

/// Returns a game's messages, with those that it inherits, in each language that has any.
pub fn game_messages(game: &Game) -> Result<IndexMap<Lang, Messages>> {
    let mut written = IndexMap::new();
    for lang in game.languages()? {
        written.insert(lang.clone(), game.messages(&lang)?);
    }
    written.retain(|_, messages| !messages.is_empty());
    Ok(written)
}

/// Returns the program's own messages in a language: those that belong to no game.
pub fn program_messages(catalogue: &Catalogue, lang: &Lang) -> Result<Messages> {
    let layers = catalogue.locales.shared_layers(lang)?;
    let messages = layers.iter().flat_map(|layer| layer.messages());
    let by_id = messages.map(|message| (message.id.clone(), message));
    Ok(by_id.collect())
}

/// Compares the languages of a game.
///
/// If any are `asked` for, it finds fault only with those, and each of them must be there.
pub fn of_game(
    game: &Game,
    written: &IndexMap<Lang, Messages>,
    asked: &[Lang],
) -> Result<Vec<Diagnostic>> {
    let mut translations = Vec::new();
    for (lang, messages) in written {
        // What a game inherits is compared in the game that it comes from.
        let own_messages = game.own_messages(lang)?;
        let own = messages
            .values()
            .filter(|message| own_messages.contains_key(&message.id));
        translations.push(Translation {
            lang,
            messages: own.collect(),
            is_checked: asked.is_empty() || asked.iter().any(|asked| lang.covers(asked)),
        });
    }

    let mut found = differences::findings(&translations);
    for translation in translations.iter().filter(|it| it.is_checked) {
        let home = home_of(game, translation);
        let with_inherited = &written[translation.lang];
        let (inherited, missing): (Vec<_>, Vec<_>) = lacking(translation, &translations)
            .into_iter()
            .partition(|message| with_inherited.contains_key(&message.id));

        let severity = severity_of_lack(translation, &missing);
        found.extend(lacks(severity, &home, &missing));
        if let Some(warning) = lacks(Severity::Warning, &home, &inherited) {
            let why = "other languages replace what the game inherits, and this one does not";
            found.push(warning.hint(why));
        }
    }

    for lang in asked {
        if !written.keys().any(|known| known.covers(lang)) {
            found.push(missing_translation(game, lang, written));
        }
    }
    Ok(found)
}

/// Compares the program's own messages with the English ones, in the `asked` languages or in all.
///
/// A language that has only a few games needs only a few of these messages. What it lacks is
/// therefore reported only if it is asked for, and as a warning.
pub fn of_program(catalogue: &Catalogue, asked: &[Lang]) -> Result<Vec<Diagnostic>> {
    let locales = &catalogue.locales;
    let english = Lang::english();
    let english_messages = program_messages(catalogue, &english)?;
    let langs = if asked.is_empty() {
        locales.languages()
    } else {
        asked
    };

    let mut found = Vec::new();
    for lang in langs {
        let messages = program_messages(catalogue, lang)?;
        let model = Translation {
            lang: &english,
            messages: english_messages.values().collect(),
            is_checked: *lang == english,
        };
        let translation = Translation {
            lang,
            messages: messages.values().collect(),
            is_checked: true,
        };
        let both = [model, translation];
        found.extend(differences::findings(&both));
        found.extend(formatting_faults(&locales.texts(lang)?, &messages));

        let [_, translation] = &both;
        let missing = lacking(translation, &both);
        let severity = if locales.has_most_games(lang) {
            severity_of_lack(translation, &missing)
        } else if !asked.is_empty() {
            Severity::Warning
        } else {
            continue;
        };
        found.extend(lacks_by_file(severity, &locales.folder_of(lang), &missing));
    }
    Ok(found)
}

/// Returns a warning for each of the program's own messages that cannot be formatted.
fn formatting_faults(texts: &Texts, messages: &Messages) -> Vec<Diagnostic> {
    // Each message is given every value. Comparing it with the English one finds those it lacks.
    let variables = messages.values().flat_map(|message| &message.variables);
    let names: BTreeSet<&str> = variables.map(String::as_str).collect();
    let args: Vec<_> = names.into_iter().map(|it| (it, Arg::Number(1))).collect();

    let mut found = Vec::new();
    for message in messages.values() {
        if let Some(fault) = texts.fault(&message.id, &args) {
            let text = format!("`{}` in `{}`: {fault}", message.id, texts.lang());
            found.push(Diagnostic::warning(Code::BadMessage, text).at(message.place.clone()));
        }
    }
    found
}

/// Returns how serious it is that a translation lacks these messages.
///
/// Each release may add and drop built-in messages, and a user's translation must still build then.
fn severity_of_lack(translation: &Translation<'_>, missing: &[&MessageSummary]) -> Severity {
    let is_built_in = |message: &&MessageSummary| files::is_built_in(&message.place.source);
    let is_all_built_in = translation.messages.iter().all(is_built_in);
    let lacks_only_added = !is_all_built_in && missing.iter().all(is_built_in);
    let has_any = !translation.messages.is_empty();
    let lacks_only_dropped = is_all_built_in && has_any && !missing.iter().any(is_built_in);
    if lacks_only_added || lacks_only_dropped {
        Severity::Warning
    } else {
        Severity::Error
    }
}

fn is_in_game_file(game: &Game, message: &MessageSummary) -> bool {
    Arc::ptr_eq(&message.place.source, &game.source)
}

/// Names the place where a game's messages in one language are kept.
fn home_of(game: &Game, translation: &Translation<'_>) -> String {
    let lang = translation.lang;
    match translation.messages.first() {
        Some(message) if is_in_game_file(game, message) => format!("`[text.{lang}]`"),
        _ => game.text_path(lang),
    }
}

/// Returns the messages that a translation lacks, each from the first language that has it.
fn lacking<'a>(translation: &Translation<'a>, all: &[Translation<'a>]) -> Vec<&'a MessageSummary> {
    let own = translation.messages.iter();
    let mut seen: BTreeSet<&str> = own.map(|message| message.id.as_str()).collect();

    let mut missing = Vec::new();
    for &message in all.iter().flat_map(|other| &other.messages) {
        if seen.insert(&message.id) {
            missing.push(message);
        }
    }
    missing
}

/// Returns one finding for each file of the program's own messages that has `missing` ones.
fn lacks_by_file(severity: Severity, folder: &str, missing: &[&MessageSummary]) -> Vec<Diagnostic> {
    let mut found = Vec::new();
    for of_one_file in missing.chunk_by(|a, b| a.place.source.path == b.place.source.path) {
        let path = &of_one_file[0].place.source.path;
        let file_name = path.rsplit(['/', '\\']).next().unwrap_or_default();
        let home = format!("{folder}/{file_name}");
        found.extend(lacks(severity, &home, of_one_file));
    }
    found
}

/// Returns a finding that lists the messages which `home` lacks, or `None` if there are none.
fn lacks(severity: Severity, home: &str, missing: &[&MessageSummary]) -> Option<Diagnostic> {
    let place = missing.first()?.place.clone();
    let ids = quoted(missing.iter().map(|message| &message.id), "");
    let message = format!("{home} lacks {ids}");
    let hint = if missing.len() == 1 {
        "translate it there"
    } else {
        "translate them there"
    };

    // These are words for names in the rules, for which something else can stand in.
    let is_name = |id: &str| id.starts_with(NAME_PREFIX) || id.starts_with(PARAM_PREFIX);
    let are_only_names = missing.iter().all(|it| is_name(&it.id));
    let severity = if are_only_names {
        Severity::Warning
    } else {
        severity
    };
    let lack = finding(severity, Code::MissingMessage, message);
    Some(lack.at(place).hint(hint))
}

/// Returns the warning that a game has no text in a language. It points at a text to translate.
fn missing_translation(game: &Game, lang: &Lang, written: &IndexMap<Lang, Messages>) -> Diagnostic {
    let model = written.get(&Lang::english()).or(written.values().next());
    let place = match model.and_then(|messages| messages.values().next()) {
        Some(first_message) => first_message.place.clone(),
        None => game.source.place(0..0),
    };

    let message = format!("{} has no text in `{lang}`", game.id);
    Diagnostic::warning(Code::MissingTranslation, message)
        .at(place)
        .hint(format!("write {}", game.text_path(lang)))
}

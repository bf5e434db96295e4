//! Finds captions that state a number which their example's replay lacks.

use std::collections::BTreeSet;

use indexmap::IndexMap;

use super::wording::quoted;
use crate::catalogue::{Game, Messages};
use crate::definition::Example;
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::rules::Event;
use crate::sheet;
use crate::study::{Narrator, WorkedExample};
use crate::text::{Lang, MessageSummary};

/// Checks each message `example-N` of each language against the replay of that example.
pub fn findings(
    game: &Game,
    written: &IndexMap<Lang, Messages>,
    replays: &[WorkedExample],
) -> Result<Vec<Diagnostic>> {
    let mut found = Vec::new();
    for (lang, messages) in written {
        for message in messages.values() {
            found.extend(check_caption(game, lang, message, replays)?);
        }
    }
    Ok(found)
}

/// Returns what is wrong with a caption. Any other message passes.
fn check_caption(
    game: &Game,
    lang: &Lang,
    caption: &MessageSummary,
    replays: &[WorkedExample],
) -> Result<Option<Diagnostic>> {
    let id = &caption.id;
    let Some(number) = example_number(id) else {
        return Ok(None);
    };
    let index = number.checked_sub(1);
    let Some(example) = index.and_then(|index| game.definition.examples.get(index)) else {
        return Ok(Some(no_such_example(number).at(caption.place.clone())));
    };
    if caption.numbers.is_empty() {
        return Ok(None);
    }
    // An example that could not be replayed has a finding of its own.
    let Some(replay) = replays.iter().find(|it| it.caption.as_ref() == Some(id)) else {
        return Ok(None);
    };

    let known = known_numbers(example, replay, lang)?;
    let unknown = quoted(caption.numbers.difference(&known), "");
    if unknown.is_empty() {
        return Ok(None);
    }

    let message = format!("`{id}` in `{lang}` states {unknown}, which its replay lacks");
    let argument = game.argument();
    let hint = format!("compare `spielheft replay {argument} --example {number}`");
    let error = Diagnostic::error(Code::WrongCaption, message);
    Ok(Some(error.at(caption.place.clone()).hint(hint)))
}

/// Returns the `N` of the id `example-N`.
fn example_number(id: &str) -> Option<usize> {
    id.strip_prefix("example-")?.parse().ok()
}

fn no_such_example(number: usize) -> Diagnostic {
    Diagnostic::warning(Code::WrongCaption, format!("there is no example {number}"))
        .hint("examples count from 1, in their file's order")
}

/// Returns each run of digits that a replay shows, or that its example starts from or expects.
fn known_numbers(
    example: &Example,
    replay: &WorkedExample,
    lang: &Lang,
) -> Result<BTreeSet<String>> {
    let mut texts = shown_texts(replay, lang)?;
    for value in example.start.values().chain(example.expect.values()) {
        texts.push(value.to_string());
    }

    let numbers = texts
        .iter()
        .flat_map(|text| text.split(|c: char| !c.is_ascii_digit()));
    Ok(numbers.map(str::to_owned).collect())
}

/// Returns all that a reader can see in a replay: its story, the sums of its throws, the standings
/// and the parameters.
fn shown_texts(replay: &WorkedExample, lang: &Lang) -> Result<Vec<String>> {
    let WorkedExample { game, record, .. } = replay;
    let texts = game.texts(lang)?;
    let story = Narrator::new(game, &texts, &record.seating, &[]).narrate(&record.events);

    let mut shown: Vec<String> = story.into_iter().flat_map(|told| told.sentences).collect();
    shown.extend(record.events.iter().filter_map(untold_numbers));

    let denominator = game.denominator();
    for position in &record.positions {
        for &score in &position.scores {
            shown.push(sheet::format_points(score, denominator));
        }
        shown.extend(position.purse.iter().map(i64::to_string));
    }
    shown.extend(game.params.values().map(ToString::to_string));
    Ok(shown)
}

/// Returns a text with the numbers of an event that the story may leave out. Only its digits count.
fn untold_numbers(event: &Event) -> Option<String> {
    match event {
        Event::Throw { dice, kept, .. } => {
            let thrown = sum(dice);
            let with_kept = thrown.saturating_add(sum(kept));
            Some(format!("{thrown} {with_kept}"))
        }
        Event::Say { args, .. } => Some(format!("{args:?}")),
        Event::Score {
            cell: Some(cell), ..
        }
        | Event::Note { cell, .. } => Some(format!("{:?}", cell.number)),
        _ => None,
    }
}

fn sum(dice: &[i64]) -> i64 {
    dice.iter().copied().fold(0, i64::saturating_add)
}

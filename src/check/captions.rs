//! Captions that state a number which their example's replay lacks.

use std::collections::BTreeSet;

use indexmap::IndexMap;

use super::languages::{Messages, quoted};
use crate::catalogue::Game;
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::rules::Event;
use crate::study::{Narrator, WorkedExample};
use crate::text::Lang;

pub fn findings(
    game: &Game,
    written: &IndexMap<Lang, Messages>,
    examples: &[WorkedExample],
) -> Result<Vec<Diagnostic>> {
    let mut found = Vec::new();
    for (lang, messages) in written {
        for caption in messages.values() {
            let Some(number) = caption
                .id
                .strip_prefix("example-")
                .and_then(|number| number.parse::<usize>().ok())
            else {
                continue;
            };
            let Some(example) = game.definition.examples.get(number.wrapping_sub(1)) else {
                let warning = Diagnostic::warning(
                    Code::WrongCaption,
                    format!("there is no example {number}"),
                );
                found.push(
                    warning
                        .at(caption.place.clone())
                        .hint("examples count from 1, in their file's order"),
                );
                continue;
            };
            let worked = examples
                .iter()
                .find(|worked| worked.caption.as_ref() == Some(&caption.id));
            let Some(worked) = worked.filter(|_| !caption.numbers.is_empty()) else {
                continue;
            };
            let stated = example
                .start
                .values()
                .chain(example.expect.values())
                .map(|value| value.to_string());
            let known = digits(shown(worked, lang)?.into_iter().chain(stated));
            let strange = quoted(caption.numbers.difference(&known), "");
            if !strange.is_empty() {
                let message = format!(
                    "`{}` in `{lang}` states {strange}, which its replay lacks",
                    caption.id
                );
                let hint = format!(
                    "compare `spielheft replay {} --example {number}`",
                    game.argument()
                );
                found.push(
                    Diagnostic::error(Code::WrongCaption, message)
                        .at(caption.place.clone())
                        .hint(hint),
                );
            }
        }
    }
    Ok(found)
}

/// All that a reader can see in a replay: its story, the sums of its throws, the standings and the parameters.
fn shown(WorkedExample { game, record, .. }: &WorkedExample, lang: &Lang) -> Result<Vec<String>> {
    let texts = game.texts(lang)?;
    let story = Narrator::new(game, &texts, &record.seating, &[]).tell(&record.events);
    let mut shown: Vec<String> = story.into_iter().flat_map(|told| told.sentences).collect();
    let denominator = game.denominator();
    for event in &record.events {
        let sum = |dice: &[i64]| {
            dice.iter()
                .fold(0, |sum: i64, die| sum.saturating_add(*die))
        };
        shown.push(match event {
            Event::Throw { dice, kept, .. } => {
                format!("{} {}", sum(dice), sum(dice).saturating_add(sum(kept)))
            }
            Event::Say { args, .. } => format!("{args:?}"),
            Event::Score {
                cell: Some(cell), ..
            }
            | Event::Note { cell, .. } => format!("{:?}", cell.number),
            _ => continue,
        });
    }
    for position in &record.positions {
        shown.extend(
            position
                .scores
                .iter()
                .map(|parts| crate::sheet::points(*parts, denominator)),
        );
        shown.extend(position.purse.iter().map(i64::to_string));
    }
    shown.extend(game.params.values().map(ToString::to_string));
    Ok(shown)
}

fn digits(texts: impl Iterator<Item = String>) -> BTreeSet<String> {
    let mut numbers = BTreeSet::new();
    texts.for_each(|text| {
        numbers.extend(text.split(|c: char| !c.is_ascii_digit()).map(str::to_owned))
    });
    numbers
}

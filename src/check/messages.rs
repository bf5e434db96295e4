//! Whether a game's text fits its definition: messages that are needed, placeables that nobody supplies,
//! and parameters that it never mentions.

use std::collections::BTreeSet;

use indexmap::IndexMap;

use super::languages::{Messages, quoted};
use crate::catalogue::Game;
use crate::diagnostic::{Code, Diagnostic, Place, Result};
use crate::rules::Wanted;
use crate::text::{Arg, Lang, Message};

/// Messages of these names, alone or before a `-`, are given the parameters and nothing else.
const PROSE: [&str; 13] = [
    "title", "reminder", "goal", "setup", "turn", "rule", "end", "variant", "example", "row",
    "hint", "label", "legend",
];

pub struct Review<'a> {
    pub variants: &'a [Game],
    pub written: &'a IndexMap<Lang, Messages>,
    /// The program's own messages, which a game may use or replace.
    pub built_in: &'a Messages,
    /// What the rules of any variant ask for, at any table.
    pub wanted: &'a [Wanted],
}

impl Review<'_> {
    pub fn findings(&self) -> Result<Vec<Diagnostic>> {
        let game = &self.variants[0];
        if self.written.is_empty() {
            let note = Diagnostic::note(
                Code::NoText,
                format!("{} has no text in any language", game.id),
            );
            return Ok(vec![
                note.at(game.source.place(0..0))
                    .hint("add `[text.en]` with a `title`"),
            ]);
        }
        let mut found = self.missing();
        found.extend(self.unmentioned());
        for (lang, messages) in self.written {
            let texts = game.texts(lang)?;
            for message in messages.values() {
                found.extend(self.unsupplied(message));
                // A message that it refers to gets the same values.
                let any = || {
                    self.all()
                        .chain(self.built_in.values())
                        .flat_map(|other| other.variables.clone())
                        .collect()
                };
                let given = self.supplied(&message.id).unwrap_or_else(any);
                let names = given.iter().chain(&message.variables).chain(self.params());
                let args: Vec<_> = names.map(|name| (name.as_str(), Arg::Number(1))).collect();
                found.extend(texts.fault(&message.id, &args).map(|fault| {
                    Diagnostic::error(
                        Code::BadMessage,
                        format!("`{}` in `{lang}`: {fault}", message.id),
                    )
                    .at(message.place.clone())
                    .hint("a parameter is written { $name }, and another message { name }")
                }));
            }
        }
        Ok(found)
    }

    fn all(&self) -> impl Iterator<Item = &Message> {
        self.written.values().flat_map(IndexMap::values)
    }

    fn params(&self) -> impl Iterator<Item = &String> {
        self.variants
            .iter()
            .flat_map(|variant| variant.params.keys())
    }

    /// What no language has. Comparing the languages finds what only some lack.
    fn missing(&self) -> Vec<Diagnostic> {
        let game = &self.variants[0];
        let has = |id: &str| {
            self.written
                .values()
                .any(|messages| messages.contains_key(id))
        };
        let mut found = Vec::new();
        let mut need = |finding: fn(Code, String) -> Diagnostic,
                        id: String,
                        place: Option<Place>| {
            if !has(&id) && !self.built_in.contains_key(&id) {
                let finding = finding(
                    Code::MissingMessage,
                    format!("no language has the message `{id}`"),
                )
                .at(place);
                found.push(
                    finding.hint("write it among the game's messages, in each of its languages"),
                );
            }
        };
        for wanted in self.wanted {
            need(
                Diagnostic::error,
                wanted.id.clone(),
                game.place(wanted.span.clone()),
            );
        }
        for equipment in self
            .variants
            .iter()
            .flat_map(|variant| &variant.definition.equipment)
        {
            need(
                Diagnostic::error,
                format!("item-{}", *equipment.item),
                game.place(equipment.item.span()),
            );
        }
        need(
            Diagnostic::warning,
            "title".into(),
            self.all().next().map(|message| message.place.clone()),
        );
        for rule in self
            .all()
            .filter(|message| message.id.starts_with("rule-") && !message.id.contains('.'))
        {
            need(
                Diagnostic::warning,
                format!("{}.title", rule.id),
                Some(rule.place.clone()),
            );
        }
        for (index, variant) in game.definition.variants.keys().enumerate() {
            let start = game
                .source
                .text
                .find(&format!("variants.{variant}"))
                .unwrap_or(0);
            let place = Some(game.source.place(start..start));
            need(
                Diagnostic::warning,
                format!("variant-{variant}.title"),
                place.clone(),
            );
            if index > 0 {
                need(Diagnostic::warning, format!("variant-{variant}"), place);
            }
        }
        found
    }

    fn unmentioned(&self) -> Vec<Diagnostic> {
        let mentioned: BTreeSet<&String> =
            self.all().flat_map(|message| &message.variables).collect();
        let params = self
            .variants
            .iter()
            .flat_map(|variant| &variant.definition.params);
        let silent = params.filter(|(name, param)| !param.fixed && !mentioned.contains(name));
        let warn = silent.map(|(name, param)| {
            Diagnostic::warning(
                Code::UnmentionedParameter,
                format!("the text never mentions `{name}`"),
            )
            .at(self.variants[0].place(param.span()))
            .hint(format!(
                "write {{ ${name} }} in it, so that a house rule changes it; or add `fixed = true`"
            ))
        });
        warn.collect()
    }

    fn unsupplied(&self, message: &Message) -> Option<Diagnostic> {
        let mut known = self.supplied(&message.id)?;
        known.extend(self.params().cloned());
        let unknown = message.variables.difference(&known);
        let text = format!(
            "`{}` uses {}, which it is not given",
            message.id,
            quoted(unknown.clone(), "$")
        );
        let first = unknown.min()?;
        Some(
            Diagnostic::error(Code::UnknownPlaceable, text)
                .at(message.place.clone())
                .suggest(first, &known),
        )
    }

    /// What a message gets beside the parameters. `None` for one that only other messages use.
    fn supplied(&self, id: &str) -> Option<BTreeSet<String>> {
        let calls = self.wanted.iter().filter(|wanted| wanted.id == id);
        let args = calls
            .map(|call| BTreeSet::from_iter(call.args.iter().cloned()))
            .reduce(|a, b| &a & &b);
        let always: &[&str] = match id.split(['-', '.']).next()? {
            "say" if args.is_some() => &["player"],
            "choice" | "lot" => &["player", "value", "items"],
            "attempt" => &["player", "success"],
            "item" if id != "item-each" => &["count"],
            "die" => &["value"],
            kind if PROSE.contains(&kind) => &[],
            _ => {
                let grammar = ["members".to_owned()];
                return Some(
                    self.built_in
                        .get(id)?
                        .variables
                        .iter()
                        .cloned()
                        .chain(grammar)
                        .collect(),
                );
            }
        };
        Some(
            always
                .iter()
                .map(|name| (*name).to_owned())
                .chain(args.into_iter().flatten())
                .collect(),
        )
    }
}

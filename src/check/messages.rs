//! Checks that a game's text fits its definition. It finds messages that no language has,
//! placeables that nobody supplies, and parameters that the text never mentions.

use std::collections::BTreeSet;

use indexmap::IndexMap;

use super::tip;
use super::wording::{missing_message, quoted};
use crate::catalogue::{Game, Messages, REMINDER, RulePartKind, VariantAttribute, is_tip_message};
use crate::diagnostic::{Code, Diagnostic, Place, Result, Severity};
use crate::rules::RequiredMessage;
use crate::text::{Arg, Lang, MessageSummary, Texts};

/// Messages of these names, alone or before a `-`, are given the parameters and nothing else.
const PROSE: [&str; 16] = [
    "title",
    "reminder",
    "goal",
    "setup",
    "turn",
    "rule",
    "end",
    "variant",
    "example",
    "row",
    "hint",
    "label",
    "legend",
    "column",
    "reference",
    "param",
];

/// A game's messages, and all that they are held against.
pub struct MessageCheck<'a> {
    /// The game's variants. There is at least one, and the first stands for the game.
    pub variants: &'a [Game],
    /// The game's messages in each language that has any.
    pub written: &'a IndexMap<Lang, Messages>,
    /// The program's own messages, which a game may use or replace.
    pub built_in: &'a Messages,
    /// The messages that the rules of any variant ask for, at any table.
    pub required: &'a [RequiredMessage],
}

/// A message that some language must have.
struct NeededMessage {
    id: String,
    /// What calls for the message.
    place: Option<Place>,
    /// How serious it is if no language has it.
    severity: Severity,
}

impl NeededMessage {
    /// Describes a message that the rules or the list of equipment cannot do without.
    fn essential(id: String, place: Option<Place>) -> Self {
        Self {
            id,
            place,
            severity: Severity::Error,
        }
    }

    /// Describes a message whose lack is worth only a warning.
    fn expected(id: String, place: Option<Place>) -> Self {
        Self {
            id,
            place,
            severity: Severity::Warning,
        }
    }

    fn into_finding(self) -> Diagnostic {
        let error = missing_message(&self.id).at(self.place);
        if self.severity == Severity::Warning {
            return error.into_warning();
        }
        error
    }
}

impl MessageCheck<'_> {
    /// Returns what the text lacks as a whole, and then the faults of each message.
    pub fn findings(&self) -> Result<Vec<Diagnostic>> {
        if self.written.is_empty() {
            return Ok(vec![no_text(self.game())]);
        }

        let mut found = self.missing_messages();
        // A pad has no rules to tell, and its parameters may only shape its sheet.
        if !self.game().is_pad() {
            found.extend(self.unmentioned_parameters());
        }
        for (lang, messages) in self.written {
            let texts = self.game().texts(lang)?;
            for message in messages.values() {
                found.extend(unknown_attribute(message));
                found.extend(self.unknown_placeables(message));
                found.extend(self.formatting_fault(message, lang, &texts));
            }
        }
        Ok(found)
    }

    fn game(&self) -> &Game {
        &self.variants[0]
    }

    /// Returns the game's messages of all languages.
    fn all_messages(&self) -> impl Iterator<Item = &MessageSummary> {
        self.written.values().flat_map(IndexMap::values)
    }

    fn parameter_names(&self) -> impl Iterator<Item = &String> {
        self.variants
            .iter()
            .flat_map(|variant| variant.params.keys())
    }

    /// Reports what no language has. Comparing the languages finds what only some lack.
    fn missing_messages(&self) -> Vec<Diagnostic> {
        let mut needed = self.essential_messages();
        needed.extend(self.expected_titles());
        needed.extend(self.expected_variant_texts());

        needed.retain(|message| !self.is_written_anywhere(&message.id));
        needed
            .into_iter()
            .map(NeededMessage::into_finding)
            .collect()
    }

    fn is_written_anywhere(&self, id: &str) -> bool {
        let mut sets = self.written.values().chain([self.built_in]);
        sets.any(|messages| messages.contains_key(id))
    }

    /// Returns the messages that the rules ask for, and the name of each piece of equipment.
    fn essential_messages(&self) -> Vec<NeededMessage> {
        let mut needed = Vec::new();
        for required in self.required {
            let place = self.game().place(required.span.clone());
            needed.push(NeededMessage::essential(required.id.clone(), place));
        }
        for variant in self.variants {
            for equipment in &variant.definition.equipment {
                let id = format!("item-{}", *equipment.item);
                let place = self.game().place(equipment.item.span());
                needed.push(NeededMessage::essential(id, place));
            }
        }
        needed
    }

    /// Returns the title of the game, and that of each `rule-…` of the game or of a variant.
    fn expected_titles(&self) -> Vec<NeededMessage> {
        let first_message = self.all_messages().next();
        let start_of_text = first_message.map(|message| message.place.clone());
        let mut needed = vec![NeededMessage::expected("title".into(), start_of_text)];

        for message in self.all_messages() {
            let attribute = VariantAttribute::of(&message.id);
            let name = attribute.map_or(message.id.as_str(), |attribute| attribute.name);
            if RulePartKind::of(name) == Some(RulePartKind::Rule) {
                let id = format!("{name}.title");
                needed.push(NeededMessage::expected(id, Some(message.place.clone())));
            }
        }
        needed
    }

    /// Returns a title for each variant, and a note for each but the first, which the rules tell.
    fn expected_variant_texts(&self) -> Vec<NeededMessage> {
        let game = self.game();
        let mut needed = Vec::new();
        for (index, (variant, table)) in game.definition.variants.iter().enumerate() {
            let place = game.place(table.span());
            let title = format!("variant-{variant}.title");
            needed.push(NeededMessage::expected(title, place.clone()));
            if index > 0 {
                needed.push(NeededMessage::expected(format!("variant-{variant}"), place));
            }
        }
        needed
    }

    /// Warns of each parameter that a house rule can change without changing the text.
    fn unmentioned_parameters(&self) -> Vec<Diagnostic> {
        let mentioned: BTreeSet<&String> = self
            .all_messages()
            .flat_map(|message| &message.variables)
            .collect();

        self.variants
            .iter()
            .flat_map(|variant| &variant.definition.params)
            .filter(|(name, param)| !param.fixed && !mentioned.contains(name))
            .map(|(name, param)| unmentioned(name).at(self.game().place(param.span())))
            .collect()
    }

    /// Returns an error if a message uses values that it is not given.
    fn unknown_placeables(&self, message: &MessageSummary) -> Option<Diagnostic> {
        let mut known = self.supplied_values(&message.id)?;
        known.extend(self.parameter_names().cloned());
        let unknown = message.variables.difference(&known);
        let first_unknown = unknown.clone().next()?;

        let names = quoted(unknown, "$");
        let text = format!("`{}` uses {names}, which it is not given", message.id);
        let error = Diagnostic::error(Code::UnknownPlaceable, text).at(message.place.clone());
        Some(error.suggest(first_unknown, &known))
    }

    /// Formats a message with a 1 for each value, and returns an error if Fluent cannot.
    fn formatting_fault(
        &self,
        message: &MessageSummary,
        lang: &Lang,
        texts: &Texts,
    ) -> Option<Diagnostic> {
        // A message that this one refers to gets the same values, so its own are not enough.
        let supplied = self.supplied_values(&message.id);
        let supplied = supplied.unwrap_or_else(|| self.all_placeables());
        let args: Vec<_> = supplied
            .iter()
            .chain(&message.variables)
            .chain(self.parameter_names())
            .map(|name| (name.as_str(), Arg::Number(1)))
            .collect();

        let fault = texts.fault(&message.id, &args)?;
        let text = format!("`{}` in `{lang}`: {fault}", message.id);
        let error = Diagnostic::error(Code::BadMessage, text).at(message.place.clone());
        Some(error.hint("a parameter is written { $name }, and another message { name }"))
    }

    /// Returns the name of every value that any message of the game or of the program uses.
    fn all_placeables(&self) -> BTreeSet<String> {
        self.all_messages()
            .chain(self.built_in.values())
            .flat_map(|message| message.variables.iter().cloned())
            .collect()
    }

    /// Returns the names of the values that a message is given beside the parameters.
    ///
    /// It is `None` for a message that only other messages use.
    fn supplied_values(&self, id: &str) -> Option<BTreeSet<String>> {
        let from_rules = self.arguments_of_every_call(id);
        let kind = id.split(['-', '.']).next()?;
        let from_program: &[&str] = match kind {
            "say" if from_rules.is_some() => &["player"],
            "choice" | "lot" => &["player", "value", "items"],
            "attempt" => &["player", "success"],
            "item" if id != "item-each" => &["count"],
            "die" => &["value"],
            _ if is_tip_message(id) => return tip::placeables(self.variants, id),
            _ if PROSE.contains(&kind) => &[],
            _ => return self.values_of_built_in(id),
        };

        let mut supplied = from_rules.unwrap_or_default();
        supplied.extend(from_program.iter().map(|&name| name.to_owned()));
        Some(supplied)
    }

    /// Returns the arguments that all calls of a message share, or `None` if the rules have none.
    fn arguments_of_every_call(&self, id: &str) -> Option<BTreeSet<String>> {
        let calls = self.required.iter().filter(|call| call.id == id);
        calls
            .map(|call| BTreeSet::from_iter(call.args.iter().cloned()))
            .reduce(|shared, arguments| &shared & &arguments)
    }

    /// Returns the values for a message that replaces one of the program's own, if it does.
    fn values_of_built_in(&self, id: &str) -> Option<BTreeSet<String>> {
        let mut values = self.built_in.get(id)?.variables.clone();
        // The grammar of another language may need this, though English does not.
        values.insert("members".to_owned());
        Some(values)
    }
}

/// Warns of a variant's attribute that replaces nothing, and so is never printed.
fn unknown_attribute(message: &MessageSummary) -> Option<Diagnostic> {
    let name = VariantAttribute::of(&message.id)?.name;
    if name == REMINDER || RulePartKind::of(name).is_some() {
        return None;
    }

    let text = format!("`{}` is never printed", message.id);
    let hint = "a variant takes `.title`, `.reminder`, `.goal`, `.setup`, `.turn`, `.end` and \
                `.rule-…`";
    let warning = Diagnostic::warning(Code::BadMessage, text);
    Some(warning.at(message.place.clone()).hint(hint))
}

fn no_text(game: &Game) -> Diagnostic {
    let message = format!("{} has no text in any language", game.id);
    Diagnostic::note(Code::NoText, message)
        .at(game.source.place(0..0))
        .hint("add `[text.en]` with a `title`")
}

fn unmentioned(parameter: &str) -> Diagnostic {
    let message = format!("the text never mentions `{parameter}`");
    let hint = format!(
        "write {{ ${parameter} }} in it, so that a house rule changes it; or add `fixed = true`"
    );
    Diagnostic::warning(Code::UnmentionedParameter, message).hint(hint)
}

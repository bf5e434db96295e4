//! Says which of a game's messages tell its rules, and in which order.
//!
//! The messages `goal`, `setup`, `turn`, `rule-…` and `end` tell the first variant. Another variant
//! has the message `variant-<id>`, whose value is a note on how it differs. An attribute of that
//! message, such as `.goal`, takes the place of the game's message of that name.

use std::collections::BTreeSet;

use indexmap::IndexMap;

use super::{Game, is_tip_message};
use crate::diagnostic::Result;
use crate::text::{Lang, MessageSummary};

/// The id of the message that sums the rules up on a sheet.
pub const REMINDER: &str = "reminder";

/// The id of a variant's message is this and the variant's id.
const VARIANT_PREFIX: &str = "variant-";

/// The id of an example's caption is this and the example's number.
const CAPTION_PREFIX: &str = "example-";

/// The kind of a part of a rule text, as its name tells. They are printed in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum RulePartKind {
    /// The note of a variant that has no parts of its own. It overrules the parts after it.
    VariantNote,
    /// What the players try to do.
    Goal,
    /// What is done before the first turn.
    Setup,
    /// What a player does in a turn.
    Turn,
    /// A further rule with a heading of its own. A game may have any number of these.
    Rule,
    /// When the game is over, and who wins.
    End,
}

impl RulePartKind {
    /// Returns the kind of the part with this name, or `None` if no part can be called so.
    pub fn of(name: &str) -> Option<Self> {
        match name {
            "goal" => Some(Self::Goal),
            "setup" => Some(Self::Setup),
            "turn" => Some(Self::Turn),
            "end" => Some(Self::End),
            // An id such as `rule-seven.title` names an attribute of a part, and no part.
            _ if name.starts_with("rule-") && !name.contains('.') => Some(Self::Rule),
            _ => None,
        }
    }
}

/// One part of the rules of one variant.
#[derive(Clone, Debug)]
pub struct RulePart {
    /// What it tells.
    pub kind: RulePartKind,
    /// Its name, such as `goal` or `rule-seven`. The message of that name has its `.title`.
    pub name: String,
    /// The id of the message with its words: its name, or an attribute such as `variant-low.goal`.
    pub message: String,
}

/// What the id of a variant's attribute, such as `variant-low.goal`, is made of.
#[derive(Clone, Copy)]
pub struct VariantAttribute<'a> {
    /// The id of the variant, such as `low`.
    pub variant: &'a str,
    /// The name of the attribute, such as `goal`.
    pub name: &'a str,
}

impl<'a> VariantAttribute<'a> {
    /// Takes an id apart. It returns `None` for any other id, and for a variant's `.title`.
    pub fn of(id: &'a str) -> Option<Self> {
        let rest = id.strip_prefix(VARIANT_PREFIX)?;
        let (variant, name) = rest.split_once('.')?;
        if name == "title" {
            return None;
        }
        Some(Self { variant, name })
    }
}

/// A game's messages in one language by their ids, in the order of their files.
pub type Messages = IndexMap<String, MessageSummary>;

impl Game {
    /// Returns the id of the message that has this variant's title and note.
    pub fn variant_message(&self) -> Option<String> {
        let variant = self.variant.as_ref()?;
        Some(format!("{VARIANT_PREFIX}{variant}"))
    }

    /// Returns the parts of this variant's rules in their order. All languages have the same.
    ///
    /// A further variant with no part of its own gets the game's, with its note before them.
    pub fn rule_parts(&self) -> Result<Vec<RulePart>> {
        let written = self.written_ids()?;
        let mut messages = IndexMap::new();
        for id in written.keys() {
            messages.insert(id.as_str(), id.as_str());
        }

        let mut has_own_part = false;
        for (id, lang) in &written {
            let Some(name) = self.name_of_own_part(id) else {
                continue;
            };
            has_own_part = true;
            if self.is_blank(id, lang)? {
                messages.shift_remove(name);
            } else {
                messages.insert(name, id);
            }
        }

        let mut parts = Vec::new();
        if let Some(note) = self.variant_message()
            && written.contains_key(&note)
            && !has_own_part
            && !self.is_first_variant()
        {
            parts.push(RulePart {
                kind: RulePartKind::VariantNote,
                name: note.clone(),
                message: note,
            });
        }
        for (name, message) in messages {
            if let Some(kind) = RulePartKind::of(name) {
                parts.push(RulePart {
                    kind,
                    name: name.to_owned(),
                    message: message.to_owned(),
                });
            }
        }
        parts.sort_by_key(|part| part.kind);
        Ok(parts)
    }

    /// Returns the id of the message that sums this variant's rules up: its own, or the game's.
    pub fn reminder_message(&self) -> Result<String> {
        if let Some(variant) = self.variant_message() {
            let own = format!("{variant}.{REMINDER}");
            if self.written_ids()?.contains_key(&own) {
                return Ok(own);
            }
        }
        Ok(REMINDER.to_owned())
    }

    /// Returns the parameters that only the rules of other variants tell of.
    pub fn params_of_other_variants(&self) -> Result<BTreeSet<String>> {
        let mut elsewhere = BTreeSet::new();
        if self.variant.is_none() {
            return Ok(elsewhere);
        }
        let Some(lang) = self.main_language()? else {
            return Ok(elsewhere);
        };

        let parts = self.rule_parts()?.into_iter();
        let mut own_ids: Vec<String> = parts.map(|part| part.message).collect();
        own_ids.push(self.reminder_message()?);

        let messages = self.messages(&lang)?;
        let own_ids = with_references(own_ids, &messages);

        let mut here = BTreeSet::new();
        for (id, message) in messages {
            if own_ids.contains(&id) {
                here.extend(message.variables);
            } else if id.starts_with(VARIANT_PREFIX) || RulePartKind::of(&id).is_some() {
                elsewhere.extend(message.variables);
            }
        }
        Ok(&elsewhere - &here)
    }

    /// Returns the id of each message of the game, with the first language that has it.
    fn written_ids(&self) -> Result<IndexMap<String, Lang>> {
        let mut written = IndexMap::new();
        for lang in self.languages()? {
            for id in self.messages(&lang)?.into_keys() {
                written.entry(id).or_insert_with(|| lang.clone());
            }
        }
        Ok(written)
    }

    /// Returns the name of the part that a message tells, if it is a part of this variant's own.
    fn name_of_own_part<'a>(&self, id: &'a str) -> Option<&'a str> {
        let attribute = VariantAttribute::of(id)?;
        let is_own = self.variant.as_deref() == Some(attribute.variant);
        if is_own && RulePartKind::of(attribute.name).is_some() {
            return Some(attribute.name);
        }
        None
    }

    /// Returns whether a message is `{ "" }`, by which a variant leaves a part out.
    fn is_blank(&self, id: &str, lang: &Lang) -> Result<bool> {
        Ok(self.texts(lang)?.paragraphs(id, &[]).is_empty())
    }
}

/// Removes from what a game would inherit all that does not go with its `own` messages.
///
/// Captions and tips are never inherited, since their proofs are not. The set-up and the further
/// rules make sense only beside the turn that they were written for.
pub(super) fn keep_inheritable(inherited: &mut Messages, own: &Messages) {
    let has_own_turn = own.contains_key("turn");
    inherited.retain(|id, _| {
        let message = id
            .split_once('.')
            .map_or(id.as_str(), |(message, _)| message);
        let belongs_with_turn = matches!(
            RulePartKind::of(message),
            Some(RulePartKind::Setup | RulePartKind::Rule)
        );
        let has_own_proof = message.starts_with(CAPTION_PREFIX) || is_tip_message(message);
        !(has_own_proof || has_own_turn && belongs_with_turn)
    });
    drop_outdated_attributes(inherited, own);
}

/// Removes each inherited attribute of a variant that rewords a message which the game replaces.
///
/// If that is a part of the rules, the variant loses its other parts too. They would contradict the
/// game's, so the variant is told by its note.
fn drop_outdated_attributes(inherited: &mut Messages, own: &Messages) {
    let mut outdated_variants = Vec::new();
    inherited.retain(|id, _| {
        let Some(attribute) = VariantAttribute::of(id) else {
            return true;
        };
        let is_outdated = own.contains_key(attribute.name) && !own.contains_key(id);
        if is_outdated && RulePartKind::of(attribute.name).is_some() {
            outdated_variants.push(attribute.variant.to_owned());
        }
        !is_outdated
    });

    for variant in outdated_variants {
        inherited.retain(|id, _| VariantAttribute::of(id).is_none_or(|it| it.variant != variant));
    }
}

/// Returns these ids, and those of all messages that they take in, directly or through others.
fn with_references(mut unread: Vec<String>, messages: &Messages) -> BTreeSet<String> {
    let mut ids = BTreeSet::new();
    while let Some(id) = unread.pop() {
        if let Some(message) = messages.get(&id)
            && ids.insert(id)
        {
            unread.extend(message.references.iter().cloned());
        }
    }
    ids
}

//! The file `spielheft.toml`, in which a project keeps its settings.

use std::fmt;

use indexmap::IndexMap;
use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::value::{At, Literal};

/// The contents of `spielheft.toml`, as they were read.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    #[expect(dead_code, reason = "it is checked before any other key is read")]
    format: Option<u32>,
    /// The booklet's title.
    pub title: Option<At<Wording>>,
    /// The line under the booklet's title.
    pub subtitle: Option<At<Wording>>,
    /// The booklet's imprint, which says who made it.
    pub imprint: Option<At<Wording>>,
    /// The path of a picture in the project's folder.
    pub logo: Option<At<String>>,
    /// The games that `booklet` and `build` print, in this order, in place of all games.
    #[serde(default)]
    pub games: Vec<At<String>>,
    /// The parameters that the project changes, by game.
    #[serde(default)]
    pub house_rules: IndexMap<String, At<IndexMap<String, At<Literal>>>>,
    /// Values for flags, and a table of them for each command that has its own.
    #[serde(default)]
    pub defaults: IndexMap<String, At<DefaultsEntry>>,
}

/// A text that the user wrote, such as a title.
#[derive(Clone, Debug, Deserialize)]
#[serde(
    untagged,
    expecting = "expected a text in quotes, or one for each language: { de = \"…\", fr = \"…\" }"
)]
pub enum Wording {
    /// One text serves every language.
    ForAll(String),
    /// Each language tag has its own text.
    ByLanguage(IndexMap<String, String>),
}

/// An entry of the table `[defaults]`.
#[derive(Clone, Debug)]
pub enum DefaultsEntry {
    /// The value of a flag, for every command that has the flag.
    Flag(Literal),
    /// The values of flags for one command.
    Command(IndexMap<String, At<Literal>>),
}

// This is not derived, since `untagged` would lose the places of a command's flags.
impl<'de> Deserialize<'de> for DefaultsEntry {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(PresetVisitor)
    }
}

struct PresetVisitor;

impl<'de> Visitor<'de> for PresetVisitor {
    type Value = DefaultsEntry;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(
            "a flag's value: a whole number, true, false, a text in quotes, or a list of those",
        )
    }

    fn visit_bool<E>(self, value: bool) -> Result<DefaultsEntry, E> {
        Ok(DefaultsEntry::Flag(Literal::Bool(value)))
    }

    fn visit_i64<E>(self, value: i64) -> Result<DefaultsEntry, E> {
        Ok(DefaultsEntry::Flag(Literal::Int(value)))
    }

    fn visit_str<E>(self, value: &str) -> Result<DefaultsEntry, E> {
        Ok(DefaultsEntry::Flag(Literal::Text(value.to_owned())))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<DefaultsEntry, A::Error> {
        Literal::deserialize(SeqAccessDeserializer::new(items)).map(DefaultsEntry::Flag)
    }

    fn visit_map<A: MapAccess<'de>>(self, flags: A) -> Result<DefaultsEntry, A::Error> {
        IndexMap::deserialize(MapAccessDeserializer::new(flags)).map(DefaultsEntry::Command)
    }
}

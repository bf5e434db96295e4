//! `spielheft.toml`: what a project remembers.

use indexmap::IndexMap;
use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::value::{At, Literal};

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    #[expect(dead_code, reason = "it is checked before any other key is read")]
    format: Option<u32>,
    pub title: Option<At<Wording>>,
    pub subtitle: Option<At<Wording>>,
    pub imprint: Option<At<Wording>>,
    /// A picture in the project's folder.
    pub logo: Option<At<String>>,
    /// What `booklet` and `build` print, in this order, in place of all games.
    #[serde(default)]
    pub games: Vec<At<String>>,
    /// Parameters by game.
    #[serde(default)]
    pub house_rules: IndexMap<String, At<IndexMap<String, At<Literal>>>>,
    /// Values for flags, and a table of them for each command that has its own.
    #[serde(default)]
    pub defaults: IndexMap<String, At<Preset>>,
}

/// A user's own words.
#[derive(Clone, Debug, Deserialize)]
#[serde(
    untagged,
    expecting = "expected a text in quotes, or one for each language: { de = \"…\", fr = \"…\" }"
)]
pub enum Wording {
    ForAll(String),
    ByLanguage(IndexMap<String, String>),
}

#[derive(Clone, Debug)]
pub enum Preset {
    Flag(Literal),
    Command(IndexMap<String, At<Literal>>),
}

/// By hand, since `untagged` would lose the places of a command's flags.
impl<'de> Deserialize<'de> for Preset {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(PresetVisitor)
    }
}

struct PresetVisitor;

impl<'de> Visitor<'de> for PresetVisitor {
    type Value = Preset;

    fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(
            "a flag's value: a whole number, true, false, a text in quotes, or a list of those",
        )
    }

    fn visit_bool<E>(self, value: bool) -> Result<Preset, E> {
        Ok(Preset::Flag(Literal::Bool(value)))
    }

    fn visit_i64<E>(self, value: i64) -> Result<Preset, E> {
        Ok(Preset::Flag(Literal::Int(value)))
    }

    fn visit_str<E>(self, value: &str) -> Result<Preset, E> {
        Ok(Preset::Flag(Literal::Text(value.to_owned())))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<Preset, A::Error> {
        Literal::deserialize(SeqAccessDeserializer::new(items)).map(Preset::Flag)
    }

    fn visit_map<A: MapAccess<'de>>(self, flags: A) -> Result<Preset, A::Error> {
        IndexMap::deserialize(MapAccessDeserializer::new(flags)).map(Preset::Command)
    }
}

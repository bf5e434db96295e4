//! The file `spielheft.toml`, in which a project keeps its settings.

use std::fmt;

use indexmap::IndexMap;
use serde::de::value::SeqAccessDeserializer;
use serde::de::{MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use toml::value::Datetime;

use super::value::{At, Literal};

/// TOML hands a date without quotes to serde as a table, which has the date's text under this key.
const DATE_KEY: &str = "$__toml_private_datetime";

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
    /// The path of the picture for the front cover.
    pub cover: Option<At<Wording>>,
    /// Whether the title is set over that picture. The default depends on the picture's shape.
    pub cover_title: Option<bool>,
    /// The blurb for the back cover.
    pub back: Option<At<Wording>>,
    /// The booklet's ISBN.
    pub isbn: Option<At<WrittenIsbn>>,
    /// The project's own pages, in their order.
    #[serde(default)]
    pub pages: Vec<PageSetting>,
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

/// An ISBN as the user wrote it, which is not yet checked.
#[derive(Clone, Debug, Deserialize)]
#[serde(
    untagged,
    expecting = "expected an ISBN in quotes, such as \"978-3-16-148410-0\""
)]
pub enum WrittenIsbn {
    /// It stands in quotes, perhaps with hyphens.
    Text(String),
    /// It is a bare number.
    Number(u64),
}

impl fmt::Display for WrittenIsbn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(text) => text.fmt(f),
            Self::Number(number) => number.fmt(f),
        }
    }
}

/// An entry of `[[pages]]`, which is a page that the project has written in Markdown.
#[derive(Clone, Debug, Deserialize)]
#[serde(
    deny_unknown_fields,
    expecting = "a table under [[pages]], with `place`, `title` and `file`"
)]
pub struct PageSetting {
    /// Where it stands in the booklet.
    pub place: PagePlace,
    /// What its head, the contents and the bookmarks call it.
    pub title: At<Wording>,
    /// The path of its file in the project's folder.
    pub file: At<Wording>,
}

/// Where one of a project's own pages stands.
#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum PagePlace {
    /// It comes before the games.
    Front,
    /// It comes after them.
    Back,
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
        deserializer.deserialize_any(EntryVisitor)
    }
}

/// The value of a flag in a command's table.
#[derive(Deserialize)]
#[serde(
    untagged,
    expecting = "expected a whole number, true, false, a word in quotes, or a list of those"
)]
enum FlagValue {
    Literal(Literal),
    Date(Datetime),
}

struct EntryVisitor;

impl<'de> Visitor<'de> for EntryVisitor {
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

    fn visit_map<A: MapAccess<'de>>(self, mut table: A) -> Result<DefaultsEntry, A::Error> {
        let mut flags = IndexMap::new();
        while let Some(key) = table.next_key::<String>()? {
            if key == DATE_KEY {
                return Ok(DefaultsEntry::Flag(Literal::Text(table.next_value()?)));
            }
            let written: At<FlagValue> = table.next_value()?;
            let value = match &written.value {
                FlagValue::Literal(literal) => literal.clone(),
                FlagValue::Date(date) => Literal::Text(date.to_string()),
            };
            flags.insert(key, written.with_value(value));
        }
        Ok(DefaultsEntry::Command(flags))
    }
}

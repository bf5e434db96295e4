//! A game's file, as it was read. The comments on fields become the JSON Schema's descriptions.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::Keyword;
use super::example::{Claim, Example};
use super::sheet::Sheet;
use super::value::{At, Literal, Quantity};

/// A table game: its facts, its paper, and rules that run.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Definition {
    /// The version of this format: 1.
    #[expect(dead_code, reason = "it is checked before any other key is read")]
    format: u32,
    /// The id of a game to start from.
    pub like: Option<String>,
    /// Other names that find the game.
    #[serde(default)]
    pub aliases: Vec<String>,
    /// Who designed the game, where that is known.
    pub credit: Option<String>,
    /// In English: where the source was unclear, and what this definition decides.
    pub ruling: Option<String>,
    #[serde(default)]
    pub family: Family,
    pub players: At<Players>,
    pub teams: Option<At<Teams>>,
    /// The age from which a child can play.
    pub age: Option<u32>,
    /// Whether the game is played for stakes.
    #[serde(default)]
    pub stakes: bool,
    /// The length of a game whose rules cannot tell it.
    pub minutes: Option<u32>,
    #[serde(default)]
    pub equipment: Vec<Equipment>,
    /// Agreed quantities. Rules and texts use them by name, and `--set` changes them.
    #[serde(default)]
    pub params: IndexMap<String, At<Param>>,
    pub counters: Option<Counters>,
    /// Special dice, by the name that `roll(p, dice=…)` uses.
    #[serde(default)]
    pub dice: IndexMap<String, At<Die>>,
    /// The id of a board.
    pub board: Option<At<String>>,
    /// The variables of the rules that say where the pieces stand.
    #[serde(default)]
    pub position: Vec<At<String>>,
    #[serde(default)]
    pub end: End,
    pub sheet: Option<At<Sheet>>,
    pub rules: Option<Rules>,
    /// Each variant changes parameters or whole tables. The first is the default.
    #[serde(default)]
    #[schemars(with = "IndexMap<String, IndexMap<String, serde_json::Value>>")]
    pub variants: IndexMap<String, IndexMap<String, IgnoredAny>>,
    #[serde(default)]
    pub examples: Vec<At<Example>>,
    #[serde(default)]
    pub claims: Vec<At<Claim>>,
    /// Messages by language, in place of files under `locales/`.
    #[serde(default)]
    pub text: IndexMap<String, IndexMap<String, At<InlineText>>>,
}

/// The kind of a game. The booklet has chapters by it.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize, JsonSchema,
)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
#[expect(
    missing_docs,
    reason = "comments here would change the form of the JSON Schema"
)]
pub enum Family {
    #[default]
    Dice,
    Board,
    Matches,
    Trick,
    Dexterity,
}

impl Keyword for Family {
    const ALL: &[Self] = &[
        Self::Dice,
        Self::Board,
        Self::Matches,
        Self::Trick,
        Self::Dexterity,
    ];

    fn name(self) -> &'static str {
        match self {
            Self::Dice => "dice",
            Self::Board => "board",
            Self::Matches => "matches",
            Self::Trick => "trick",
            Self::Dexterity => "dexterity",
        }
    }
}

#[derive(Clone, Copy, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Players {
    pub min: usize,
    pub max: usize,
}

/// Neighbouring seats play together.
#[derive(Clone, Copy, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Teams {
    /// Teams of this many; the last may be smaller.
    Size(usize),
    /// This many teams, as even as can be; the larger ones come first.
    Count(usize),
}

#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Equipment {
    /// Names the message `item-<item>`: die, cup, counter, match, pencil, man, pawn, or one of the game's own.
    pub item: At<String>,
    /// One, if absent.
    pub count: Option<At<Quantity>>,
    /// Whether every player needs that many.
    #[serde(default)]
    pub each: bool,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Param {
    /// A whole number, true or false, or one of `choices`.
    pub default: Literal,
    pub min: Option<i64>,
    pub max: Option<i64>,
    #[serde(default)]
    pub choices: Vec<Literal>,
    /// Set only by variants and by games `like` this one, so the texts need not mention it.
    #[serde(default)]
    pub fixed: bool,
}

/// The counters in `purse` when the game starts.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Counters {
    pub each: Option<At<Quantity>>,
    pub pot: Option<At<Quantity>>,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Die {
    /// What each face is worth.
    pub faces: Vec<i64>,
}

/// Draws that need the game's history, which the rules do not keep.
#[derive(Clone, Copy, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct End {
    /// A draw when a seat meets the same `position` this often.
    pub repetition: Option<usize>,
    /// A draw after this many turns without `progress()`.
    pub quiet_turns: Option<usize>,
}

impl End {
    pub fn has_draws(self) -> bool {
        self.repetition.or(self.quiet_turns).is_some()
    }
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    /// The rules, in a small subset of Python.
    pub code: At<String>,
}

/// A message in Fluent's syntax, alone or with a heading.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(
    untagged,
    deny_unknown_fields,
    expecting = "expected a text in quotes, or { title = \"…\", text = \"…\" }"
)]
pub enum InlineText {
    Plain(String),
    Titled { title: String, text: String },
}

//! How a simulated player decides, and the words for that in flags and in files.

use std::borrow::Cow;
use std::fmt;
use std::ops::RangeInclusive;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Keyword;

/// How a player decides between options.
///
/// It is displayed and serialised as `--policy` takes it, such as `best-score` or `search:1000`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Policy {
    /// Takes any option, at random.
    Random,
    /// Follows the rules' `prefer`, and takes one of the best options at random.
    #[default]
    Sensible,
    /// Plays for the side's own best mean score or, alone in a race, for the fewest throws.
    BestScore,
    /// Plays for the best chance to win. This needs two sides and no secrets.
    BestWin,
    /// Looks ahead by Monte Carlo tree search. This needs a game without secrets, and gives no
    /// exact odds.
    Search {
        /// How many games it plays out before each decision, from 1 to 10,000,000.
        playouts: u32,
    },
}

impl Keyword for Policy {
    const ALL: &[Self] = &[
        Self::Random,
        Self::Sensible,
        Self::BestScore,
        Self::BestWin,
        Self::SEARCH,
    ];

    fn name(self) -> &'static str {
        Policy::name(self)
    }
}

impl Policy {
    /// The search that `--policy search` stands for, with 1,000 playouts a decision.
    pub const SEARCH: Self = Self::Search { playouts: 1000 };

    /// How many playouts a search may have for each decision.
    pub(crate) const PLAYOUTS: RangeInclusive<u32> = 1..=10_000_000;

    /// Returns the word for it in flags and in files, such as `best-score`. That of a search is
    /// `search`, whatever its playouts.
    pub fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Sensible => "sensible",
            Self::BestScore => "best-score",
            Self::BestWin => "best-win",
            Self::Search { .. } => "search",
        }
    }

    /// Returns whether it is a search.
    pub(crate) fn is_search(self) -> bool {
        matches!(self, Self::Search { .. })
    }

    /// Reads a policy as `--policy` takes it, whatever its case. An error says what to write.
    pub(crate) fn parse(text: &str) -> Result<Self, String> {
        let Some((name, playouts)) = text.split_once(':') else {
            return Self::from_name(text).ok_or_else(Self::list_words);
        };
        if !Self::from_name(name).is_some_and(Self::is_search) {
            return Err(Self::list_words());
        }
        match playouts.parse() {
            Ok(playouts) if Self::PLAYOUTS.contains(&playouts) => Ok(Self::Search { playouts }),
            _ => Err(Self::playouts_hint()),
        }
    }

    /// Returns the hint for a search whose playouts are out of range.
    pub(crate) fn playouts_hint() -> String {
        let least = Self::PLAYOUTS.start();
        let most = Self::PLAYOUTS.end();
        format!("write `search:N`, with N from {least} to {most} playouts a decision")
    }

    fn list_words() -> String {
        let names: Vec<&str> = Self::ALL.iter().map(|policy| policy.name()).collect();
        format!("use one of {}, or search:N", names.join(", "))
    }
}

impl fmt::Display for Policy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Search { playouts } => write!(f, "{}:{playouts}", self.name()),
            _ => f.write_str(self.name()),
        }
    }
}

impl Serialize for Policy {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Policy {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        Self::parse(&text)
            .map_err(|hint| D::Error::custom(format!("there is no policy `{text}`: {hint}")))
    }
}

impl JsonSchema for Policy {
    fn schema_name() -> Cow<'static, str> {
        "Policy".into()
    }

    fn json_schema(_generator: &mut SchemaGenerator) -> Schema {
        json_schema!({
            "description": "How a player decides between options.",
            "oneOf": [
                word_schema(Self::Random, "Takes any option, at random."),
                word_schema(
                    Self::Sensible,
                    "Follows the rules' `prefer`, and takes one of the best options at random.",
                ),
                word_schema(
                    Self::BestScore,
                    "Plays for the side's own best mean score or, alone in a race, for the fewest throws.",
                ),
                word_schema(
                    Self::BestWin,
                    "Plays for the best chance to win. This needs two sides and no secrets.",
                ),
                {
                    "description": "Looks ahead by tree search. Only `sim` and `replay` take it: it proves no claim or tip.",
                    "type": "string",
                    "pattern": "^search(:[1-9][0-9]*)?$",
                },
            ],
        })
    }
}

fn word_schema(policy: Policy, description: &str) -> Schema {
    json_schema!({ "description": description, "type": "string", "const": policy.name() })
}

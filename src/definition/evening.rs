//! The file of a saved evening, as it is written. `docs/reference/evenings.md` describes it.

use indexmap::IndexMap;
use serde::Deserialize;
use toml::value::Datetime;

use super::{At, Literal, RankedBy};

/// An evening: its people, its rounds with their tables, and the results so far.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EveningFile {
    /// The version of the format, which reading has checked already.
    #[serde(rename = "format")]
    _format: u32,
    /// The event's name.
    pub title: Option<At<String>>,
    /// The day of the event.
    pub date: Option<At<WrittenDate>>,
    /// The seed of the draw.
    #[serde(default)]
    pub seed: i64,
    /// The size of table that was asked for, such as `4` or `"4-5"`.
    pub table_size: Option<At<Literal>>,
    /// The flags that the paper was printed with, by their names.
    #[serde(default)]
    pub print: IndexMap<String, At<Literal>>,
    /// Everybody who is there for any round.
    pub people: At<Vec<At<PersonEntry>>>,
    /// The rounds, in the order in which they are played.
    pub rounds: At<Vec<RoundEntry>>,
}

/// A date, which people write with quotes as well as without.
#[derive(Debug, Deserialize)]
#[serde(untagged, expecting = "expected a date such as 2027-01-15")]
pub enum WrittenDate {
    /// It stands in quotes.
    Quoted(String),
    /// It is a date of TOML's own.
    Bare(Datetime),
}

/// One of the evening's people.
#[derive(Debug, Deserialize)]
#[serde(
    untagged,
    deny_unknown_fields,
    expecting = "expected a name in quotes, a number, or { name = \"…\", team = \"…\" }"
)]
pub enum PersonEntry {
    /// Somebody without a name goes by their number in the list.
    Number(usize),
    /// Somebody without a team is only a name.
    Name(String),
    /// People of one team are partners wherever a game has partners.
    InTeam { name: String, team: String },
}

/// One round. It names each of the evening's people once: on a seat, in `byes` or in `absent`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RoundEntry {
    /// The round's number, from 1.
    pub round: At<usize>,
    /// The game, as a command names it. A path starts from the folder of the evening's file.
    pub game: At<String>,
    /// The parameters that differ from their defaults.
    #[serde(default)]
    pub house_rules: IndexMap<String, At<Literal>>,
    /// How often the game is played.
    pub plays: At<usize>,
    /// How long one play takes.
    pub minutes_per_play: At<usize>,
    /// What decides the places at a table.
    pub ranked_by: RankedBy,
    /// Those who sit this round out.
    #[serde(default)]
    pub byes: Vec<At<String>>,
    /// Those who have left, or have not come yet.
    #[serde(default)]
    pub absent: Vec<At<String>>,
    /// The tables, in the order of their numbers.
    pub tables: At<Vec<TableEntry>>,
}

/// One table in one round.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TableEntry {
    /// The table's number, from 1.
    pub table: At<usize>,
    /// The seats. The first one starts, and partners follow one another.
    pub seats: Vec<SeatEntry>,
}

/// Who has a seat, and what has been recorded for them.
#[derive(Debug, Deserialize)]
#[serde(
    deny_unknown_fields,
    expecting = "a seat such as { name = \"Anna\", total = 31 }"
)]
pub struct SeatEntry {
    /// The person's name or number, as `people` has it.
    pub name: At<String>,
    /// The total of the round's games.
    pub total: Option<At<f64>>,
    /// The place at the table.
    pub place: Option<At<usize>>,
}

//! A game's file, as it was read. The doc comments become the JSON Schema's descriptions.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::Keyword;
use super::example::{Claim, Example};
use super::pieces::Pieces;
use super::ranked_by::RankedBy;
use super::sheet::Sheet;
use super::tip::Tip;
use super::value::{At, Literal, Quantity};

/// A table game: its facts, its paper, and rules that run.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Definition {
    /// The version of this format, which is 1.
    #[expect(dead_code, reason = "it is checked before any other key is read")]
    format: u32,
    /// The id of a game to start from. Keys that are written here replace that game's. All carries
    /// over but `aliases`, `credit`, `ruling`, `sources`, examples, claims and tips.
    pub like: Option<String>,
    /// Other names by which the game can be found. They are never printed.
    #[serde(default)]
    pub aliases: Vec<String>,
    /// Who designed the game, where that is known.
    pub credit: Option<String>,
    /// Where the rules were looked up, each as "Title, site or author, address". `show` lists them.
    /// The booklet's credits name each site once, and a source without an address in full.
    #[serde(default)]
    pub sources: Vec<String>,
    /// Where the source was unclear and what this definition decides, in English.
    pub ruling: Option<String>,
    /// The kind of game, which decides its chapter in the booklet.
    #[serde(default)]
    pub family: Family,
    pub players: At<Players>,
    /// How neighbours form teams. If absent, everybody plays alone.
    pub teams: Option<At<Teams>>,
    /// The age from which a child can play.
    pub age: Option<u32>,
    /// Whether the game is played for stakes.
    #[serde(default)]
    pub stakes: bool,
    /// How many minutes a game takes. Give it only if the rules cannot tell. It holds for any
    /// number of players.
    pub minutes: Option<u32>,
    /// Minutes to add to those that the rules tell, for what takes no throw and no turn, such as
    /// haggling or counting out. They are not added to `minutes`.
    #[serde(default)]
    pub extra_minutes: u16,
    /// What decides the game. Give it only if the rules cannot tell, as when they do the players'
    /// arithmetic for them.
    pub decided_by: Option<DecidedBy>,
    /// What decides the places at a table. Give it for a pad, or if the rules cannot tell. Without
    /// rules it is `places`. With rules, `check` holds it against seeded games.
    pub ranked_by: Option<At<RankedBy>>,
    /// The things that are needed to play.
    #[serde(default)]
    pub equipment: Vec<Equipment>,
    /// Values that a table may agree on. Rules and texts use them by name, and `--set` changes
    /// them.
    #[serde(default)]
    pub params: IndexMap<String, At<Param>>,
    /// The counters that the players and the pot start with.
    pub counters: Option<Counters>,
    /// Special dice, by the name that `roll(p, dice=…)` uses.
    #[serde(default)]
    pub dice: IndexMap<String, At<Die>>,
    /// The id of the board that the game is played on.
    pub board: Option<At<String>>,
    /// The variables of the rules that say where the pieces stand. Each has an entry for each side:
    /// a point, or a set or list of points. Pieces of a second variable are drawn crowned.
    #[serde(default)]
    pub position: Vec<At<String>>,
    /// What those variables stand for, if not single men or pawns of the sides.
    pub pieces: Option<At<Pieces>>,
    #[serde(default)]
    pub end: End,
    /// The paper that is printed for the game.
    pub sheet: Option<At<Sheet>>,
    /// Ids of rows that a game which is `like` this one need not have, nor write in. It can then
    /// replace the sheet and keep the rules, or the other way round. Without such a row, a `note`
    /// in it is dropped, and a `score` is as without `at`. List each row that you add to or remove
    /// from a game that others build on.
    #[serde(default)]
    optional_rows: Vec<String>,
    /// The rules as code. A game without them is printed, but cannot be simulated.
    pub rules: Option<Rules>,
    /// Other ways to play, by id. Each changes single parameters or replaces whole keys. The first
    /// is the default. Where `booklet`, `build` and `check` add the other variants, each takes the
    /// house rules that it allows, but keeps a parameter that it sets itself.
    #[serde(default)]
    #[schemars(with = "IndexMap<String, IndexMap<String, serde_json::Value>>")]
    pub variants: IndexMap<String, At<IndexMap<String, IgnoredAny>>>,
    /// Pieces of play, which `check` replays and the booklet prints.
    #[serde(default)]
    pub examples: Vec<At<Example>>,
    /// Figures that the text asserts, which `check` proves.
    #[serde(default)]
    pub claims: Vec<At<Claim>>,
    /// One true thing that a player can use or enjoy, which the booklet prints.
    pub tip: Option<At<Tip>>,
    /// The game's messages by language, in place of files under `locales/`. Write `goal = "…"`, or
    /// `rule-x = { title = "…", text = "…" }` for one with attributes.
    #[serde(default)]
    #[expect(dead_code, reason = "it is read from each file, as `TextKeys`")]
    text: InlineTexts,
    /// For a file with the id of a built-in game: whether it takes that game's messages. A copy
    /// does. Another game does not, and the built-in games that are `like` that id go on using the
    /// built-in one.
    ///
    /// If absent, the first of these decides. A file with a `goal` under `[text]`, in a language of
    /// the built-in game, is another game. One that still has a third of the built-in file's lines
    /// is a copy. One with a `title` or `goal` of your own, or with an id that came after release
    /// 1, is another game. Any other is a copy, with a warning.
    #[expect(dead_code, reason = "it is read from each file, as `TextKeys`")]
    built_in_texts: Option<bool>,
}

impl Definition {
    /// Returns the ids of the rows on which sheet and rules need not agree. They must agree on all
    /// rows in the game that lists them, unless that is itself `like` another.
    pub fn optional_rows(&self) -> &[String] {
        match self.like {
            Some(_) => &self.optional_rows,
            None => &[],
        }
    }
}

/// The messages in a game's file, by the tag of their language and then by their id.
pub type InlineTexts = IndexMap<String, IndexMap<String, At<InlineText>>>;

/// The keys of a [`Definition`] that say where its messages are, as one file has them.
#[derive(Debug, Deserialize)]
pub struct TextKeys {
    /// The messages in the file itself.
    #[serde(default)]
    pub text: InlineTexts,
    /// Whether it takes the messages of the built-in game with its id, if it says so.
    pub built_in_texts: Option<bool>,
}

/// What decides a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum DecidedBy {
    /// Luck alone.
    Luck,
    /// Luck and skill.
    Both,
    /// Skill alone.
    Skill,
}

/// The kind of a game. The booklet has a chapter for each but `pad`, which is only the scoresheet
/// of a game whose play is not simulated.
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
    Pad,
}

impl Keyword for Family {
    const ALL: &[Self] = &[
        Self::Dice,
        Self::Board,
        Self::Matches,
        Self::Trick,
        Self::Dexterity,
        Self::Pad,
    ];

    fn name(self) -> &'static str {
        match self {
            Self::Dice => "dice",
            Self::Board => "board",
            Self::Matches => "matches",
            Self::Trick => "trick",
            Self::Dexterity => "dexterity",
            Self::Pad => "pad",
        }
    }
}

/// How many people can play.
#[derive(Clone, Copy, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Players {
    /// The fewest players.
    pub min: usize,
    /// The most players.
    pub max: usize,
}

/// How neighbouring seats are joined into teams.
#[derive(Clone, Copy, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Teams {
    /// Each team has this many players, but the last may be smaller.
    Size(usize),
    /// There are this many teams, as even as can be. The larger ones come first.
    Count(usize),
}

/// Something that is needed to play.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Equipment {
    /// What it is: die, grey-die, cup, coaster, counter, match, pencil, card, bag, man, pawn, disc,
    /// peg, or an item of the game's own. The message `item-<item>` names it.
    pub item: At<String>,
    /// How many are needed: a number, or the name of a parameter. If absent, it is one.
    pub count: Option<At<Quantity>>,
    /// Whether every player needs that many. Men and pawns that not each player has go to the sides
    /// in order.
    #[serde(default)]
    pub each: bool,
    /// The name of the pictogram that one side's men or pawns bear, such as `wolf`. Take a built-in
    /// one, or add yours to `templates/icons.json`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pictogram: Option<At<String>>,
}

/// A value that a table may agree on, such as the number of rounds.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Param {
    /// The value unless another is set: a whole number, true or false, or one of `choices`.
    pub default: Literal,
    /// The smallest number that may be set.
    pub min: Option<i64>,
    /// The largest number that may be set.
    pub max: Option<i64>,
    /// The only values that may be set.
    #[serde(default)]
    pub choices: Vec<Literal>,
    /// Whether only variants and games `like` this one set it, so that the texts need not mention
    /// it.
    #[serde(default)]
    pub fixed: bool,
}

/// The counters in `purse` when the game starts.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Counters {
    /// How many counters each player starts with: a number, or the name of a parameter.
    pub each: Option<At<Quantity>>,
    /// How many counters the pot starts with: a number, or the name of a parameter.
    pub pot: Option<At<Quantity>>,
}

/// A die whose faces are not the usual 1 to 6.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Die {
    /// What each face is worth. A face of 0 is a blank, and a replay does not tell it.
    pub faces: Vec<i64>,
}

/// When a game ends in a draw. These need the game's history, which the rules do not keep.
#[derive(Clone, Copy, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct End {
    /// The game is drawn when a seat meets the same `position` this often.
    pub repetition: Option<usize>,
    /// The game is drawn after this many turns without `progress()`.
    pub quiet_turns: Option<usize>,
}

impl End {
    /// Returns whether either kind of draw is set.
    pub fn has_draws(self) -> bool {
        self.repetition.is_some() || self.quiet_turns.is_some()
    }
}

/// The rules in a form that can be run.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    /// The rules, in a small subset of Python.
    pub code: At<String>,
}

/// A message in Fluent's syntax, alone or with attributes such as a heading.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(
    untagged,
    expecting = "expected a text in quotes, or { title = \"…\", text = \"…\" }"
)]
pub enum InlineText {
    Plain(String),
    WithAttributes {
        /// The message's heading.
        title: Option<String>,
        /// The message itself.
        text: Option<String>,
        /// Each further key is the attribute of that name.
        #[serde(flatten)]
        further: IndexMap<String, String>,
    },
}

impl InlineText {
    /// Returns the message's own text, unless it has only attributes.
    pub fn value(&self) -> Option<&str> {
        match self {
            Self::Plain(text) => Some(text),
            Self::WithAttributes { text, .. } => text.as_deref(),
        }
    }

    /// Returns the name and the text of each attribute, with the title first.
    pub fn attributes(&self) -> Vec<(&str, &str)> {
        let Self::WithAttributes { title, further, .. } = self else {
            return Vec::new();
        };
        let title = title.as_deref().map(|title| ("title", title));
        let further = further.iter().map(|(name, text)| (&name[..], &text[..]));
        title.into_iter().chain(further).collect()
    }
}

//! What the booklet's web page needs besides the booklet: all that its search and filters go by.

use indexmap::{IndexMap, IndexSet};
use serde::Serialize;

use super::Booklet;
use super::entry::GameEntry;
use super::fact_strip;
use super::front_matter::{shared_message_ids, template_words};
use crate::catalogue::{Catalogue, Game, RulePartKind};
use crate::diagnostic::Result;
use crate::study::TablesStudy;
use crate::text::{Lang, Texts, without_control_codes};

/// The web page may use each message `screen-word-<name>` as `words.<name>`.
const WORD_PREFIX: &str = "screen-word-";

/// The additions to a booklet for its web page. Its lists are in the order of the booklet's.
#[derive(Serialize)]
pub struct WebAdditions {
    /// The words of the page's controls, in each language.
    languages: Vec<WebWords>,
    /// What each game is found by.
    games: Vec<WebEntry>,
}

/// The words of the page's controls in one language.
#[derive(Serialize)]
struct WebWords {
    /// Each message `screen-word-<name>` by its name, in which `_` stands for `-`.
    words: IndexMap<String, String>,
    /// How to say that no game was found, that one was, and so on up to all of them.
    found: Vec<String>,
}

/// What the page knows of a game beyond its entry in the booklet.
#[derive(Serialize)]
struct WebEntry {
    /// What follows `#` in a link to the game: its id, and its variant if the booklet has several.
    anchor: String,
    /// Its titles in all the languages that it is written in, and then its aliases.
    names: IndexSet<String>,
    /// Which of the sections of its rules tells how to set it up, if any does.
    setup_section: Option<usize>,
    /// The number of players to assume while the reader has chosen none.
    usual_players: usize,
    /// The game at each size of table that it takes.
    tables: Vec<TableFacts>,
}

/// The facts of a game that depend on how many play.
#[derive(Serialize)]
struct TableFacts {
    /// How many play.
    players: usize,
    /// How many dice they need together.
    dice: usize,
    /// How long they take, if that is known.
    minutes: Option<u32>,
    /// The minutes in the words of each language, such as "75 min for 10". It is empty without any.
    lengths: Vec<String>,
}

impl WebAdditions {
    /// Makes the additions to a booklet from a study of each of its games, in any order.
    pub fn new<D>(
        catalogue: &Catalogue,
        booklet: &Booklet<D>,
        studies: &[TablesStudy],
    ) -> Result<Self> {
        let fronts = booklet.languages.iter();
        let langs: Vec<Lang> = fronts.map(|front| front.lang.clone()).collect();

        let ids = shared_message_ids(catalogue)?;
        let mut languages = Vec::new();
        for texts in catalogue.locales.texts_in(&langs)?.iter() {
            languages.push(WebWords::new(&ids, booklet.games.len(), texts));
        }

        let mut games = Vec::new();
        for entry in &booklet.games {
            let study = studies.iter().find(|study| entry.is_of(&study.game));
            let study = study.expect("each game of a booklet has been studied");
            let anchor = anchor(&study.game, &booklet.games);
            games.push(WebEntry::new(study, anchor, &langs)?);
        }
        Ok(Self { languages, games })
    }
}

impl WebWords {
    fn new(ids: &IndexSet<String>, games: usize, texts: &Texts) -> Self {
        let mut found = Vec::new();
        for count in 0..=games {
            let args = [("found", count.into()), ("games", games.into())];
            found.push(texts.format("screen-found", &args));
        }
        Self {
            words: template_words(ids, WORD_PREFIX, texts),
            found,
        }
    }
}

impl WebEntry {
    fn new(study: &TablesStudy, anchor: String, langs: &[Lang]) -> Result<Self> {
        let game = &study.game;
        let texts: Vec<Texts> = langs
            .iter()
            .map(|lang| game.texts(lang))
            .collect::<Result<_>>()?;

        let mut tables = Vec::new();
        for (&players, &minutes) in &study.minutes {
            tables.push(TableFacts::new(game, players, minutes, &texts));
        }

        let names = game.names().into_iter();
        let mut kinds = game.rule_parts()?.into_iter().map(|part| part.kind);
        Ok(Self {
            anchor,
            names: names.map(|name| without_control_codes(&name)).collect(),
            setup_section: kinds.position(|kind| kind == RulePartKind::Setup),
            usual_players: game.usual_table(),
            tables,
        })
    }
}

impl TableFacts {
    fn new(game: &Game, players: usize, minutes: Option<u32>, texts: &[Texts]) -> Self {
        let mut lengths = Vec::new();
        if let Some(count) = minutes {
            for texts in texts {
                lengths.push(fact_strip::minutes(game, count as usize, players, texts));
            }
        }
        Self {
            players,
            dice: game.dice_count(players),
            minutes,
            lengths,
        }
    }
}

/// Returns a game's id, with its variant if the booklet has the game more than once.
fn anchor<D>(game: &Game, entries: &[GameEntry<D>]) -> String {
    let namesakes = entries.iter().filter(|entry| entry.id == game.id).count();
    match &game.variant {
        Some(variant) if namesakes > 1 => format!("{}:{variant}", game.id),
        _ => game.id.clone(),
    }
}

//! The job `list`: finds games by players, time, dice or name.

use indexmap::IndexMap;
use rayon::prelude::*;
use serde::Serialize;

use super::list_order::{self, ListOrder};
use super::options::{CommonOptions, Flags, IdleFlags, Options, list_filter_flags};
use super::{Call, Done, Failure, Project};
use crate::catalogue::{Game, search_key};
use crate::definition::sheet::SheetKind;
use crate::definition::{Family, Players};
use crate::diagnostic::Result;
use crate::document::booklet::ChapterKey;
use crate::night::{Exclusions, Filter};
use crate::text::Lang;

/// Which games [`Project::list`] finds. The default finds all.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ListOptions {
    /// Words that must all be in a game's id, title, variants or reminder, in any language.
    pub search: Option<String>,
    /// How many want to play. The minutes are then for a table of that size.
    pub players: Option<usize>,
    /// What else a game must be like.
    pub filter: Filter,
    /// What the games are sorted by. The default is their ids.
    pub sort: Option<ListOrder>,
    /// House rules, which can change a game's length.
    pub common: CommonOptions,
}

impl Options for ListOptions {
    fn common(&self) -> &CommonOptions {
        &self.common
    }

    fn list_flags<'a>(&'a mut self, flags: &mut Flags<'a>) {
        flags.value("search", &mut self.search);
        flags.value("players", &mut self.players);
        list_filter_flags(&mut self.filter, flags);
        flags.keyword("sort", &mut self.sort);
        self.common.list_flags(flags);
    }

    fn list_idle_flags(&self, idle: &mut IdleFlags) {
        if self.sort != Some(ListOrder::Title) {
            self.common.list_idle_language(idle);
        }
    }
}

/// A game that was found. It serialises as an item of the JSON of `spielheft list`.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct ListedGame {
    /// The id, by which every job finds the game.
    pub id: String,
    /// The kind of game.
    pub family: Family,
    /// The ids of its variants. The first is the one that is played unless another is named.
    pub variants: Vec<String>,
    /// The fewest and the most people who can play it.
    pub(crate) players: Players,
    /// How long it takes, if that is known.
    pub minutes: Option<u32>,
    /// Its title in each language.
    titles: IndexMap<Lang, String>,
    /// The sort of paper that `sheet` prints for it.
    sheet: SheetKind,
    /// The id of the board that it is played on, if there is one.
    board: Option<String>,
    /// Further names that find it.
    aliases: Vec<String>,
    /// What it needs.
    pub(crate) equipment: Vec<ListedEquipment>,
    /// The age from which a child can play it.
    pub age: Option<u32>,
    /// Whether it is played for stakes.
    pub stakes: bool,
    /// This is 1 for pure luck, 2 for luck and skill, and 3 for pure skill.
    pub(crate) skill: Option<u8>,
    /// The chapter of the booklet that it belongs in.
    chapter: ChapterKey,
    /// The number of dice that all at a table use.
    shared_dice: usize,
    /// The number of dice that each player has besides.
    dice_each: usize,
    /// The title that it is sorted by, if the games are sorted by title.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) title: Option<String>,
    /// The alias or the title in another language that fits the search better than that title.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) found_as: Option<String>,
    #[serde(skip)]
    pub(crate) game: Game,
}

impl ListedGame {
    /// Returns its titles in all languages, then its aliases, and last its id.
    pub(super) fn names(&self) -> impl Iterator<Item = &String> {
        let titles = self.titles.values();
        titles.chain(&self.aliases).chain([&self.id])
    }
}

/// Something that a game needs.
#[derive(Debug, Serialize)]
pub struct ListedEquipment {
    /// What it is, as the end of the id of its message `item-…`.
    pub item: String,
    /// How many are needed.
    pub count: usize,
    /// Whether every player needs that many.
    pub each: bool,
}

impl Project {
    /// Finds games. A broken game is left out with a warning.
    pub fn list(&self, options: &ListOptions) -> Result<Done<Vec<ListedGame>>, Failure> {
        self.call("list", options, list)
    }
}

fn list(call: &Call, options: &ListOptions) -> Result<Vec<ListedGame>> {
    let exclusions = Exclusions::new(&call.catalogue, &options.filter.without)?;
    let games = call.catalogue.sound_games(&call.house_rules)?;
    let entries: Vec<Result<Option<ListedGame>>> = games
        .par_iter()
        .map(|game| entry_if_wanted(call, game, options, &exclusions))
        .collect();

    let mut listed = Vec::new();
    for (game, entry) in games.iter().zip(entries) {
        match entry {
            Ok(entry) => listed.extend(entry),
            Err(fault) => call.catalogue.leave_out(&game.id, &fault),
        }
    }
    if options.sort == Some(ListOrder::Title) {
        let texts = call.catalogue.locales.texts(&call.user_lang())?;
        let search = options.search.as_deref().unwrap_or_default();
        return list_order::by_title(listed, search, &texts);
    }
    Ok(listed)
}

/// Returns a game's entry in the list, or `None` if the options rule the game out.
///
/// It asks what is cheap to answer first, since a game's minutes take playing.
fn entry_if_wanted(
    call: &Call,
    game: &Game,
    options: &ListOptions,
    exclusions: &Exclusions,
) -> Result<Option<ListedGame>> {
    let players = options.players.unwrap_or_else(|| game.usual_table());
    let Players { min, max } = *game.definition.players;
    if !(min..=max).contains(&players) {
        return Ok(None);
    }
    if let Some(words) = &options.search
        && !mentions(game, words)?
    {
        return Ok(None);
    }
    let filter = &options.filter;
    let failed = filter.first_failed(&call.studies, exclusions, game, &[players])?;
    if failed.is_some() {
        return Ok(None);
    }

    // The filter leaves its minutes to be tested here. A game of unknown length does not pass.
    let minutes = call.studies.minutes(game, players)?;
    if let Some(time) = filter.minutes
        && minutes.is_none_or(|minutes| minutes > time.into())
    {
        return Ok(None);
    }
    entry(call, game, minutes).map(Some)
}

fn entry(call: &Call, game: &Game, minutes: Option<u32>) -> Result<ListedGame> {
    let definition = &game.definition;
    let mut equipment = Vec::new();
    for needed in &definition.equipment {
        equipment.push(ListedEquipment {
            item: needed.item.value.clone(),
            count: game.equipment_count(needed)?,
            each: needed.each,
        });
    }

    Ok(ListedGame {
        id: game.id.clone(),
        family: definition.family,
        variants: definition.variants.keys().cloned().collect(),
        players: *definition.players,
        minutes,
        titles: game.titles()?,
        sheet: game.sheet_kind(),
        board: definition.board.as_deref().cloned(),
        aliases: definition.aliases.clone(),
        equipment,
        age: definition.age,
        stakes: definition.stakes,
        skill: call.studies.skill(game)?,
        chapter: ChapterKey::new(definition.family, game.dice_count(1)),
        shared_dice: game.dice().shared,
        dice_each: game.dice().each,
        title: None,
        found_as: None,
        game: game.clone(),
    })
}

/// Returns whether each of the words is part of one of the game's searchable texts.
fn mentions(game: &Game, words: &str) -> Result<bool> {
    let texts = searchable_texts(game)?;
    let keys: Vec<String> = texts.iter().map(|text| search_key(text)).collect();
    let is_found = |word: String| keys.iter().any(|key| key.contains(&word));
    Ok(words.split_whitespace().map(search_key).all(is_found))
}

fn searchable_texts(game: &Game) -> Result<Vec<String>> {
    let mut searchable = game.names();
    searchable.push(game.id.clone());
    let mut message_ids = vec!["reminder".to_owned()];
    for variant in game.definition.variants.keys() {
        searchable.push(variant.clone());
        message_ids.push(format!("variant-{variant}.title"));
    }

    for lang in game.languages()? {
        let texts = game.texts_without_fallback(&lang)?;
        for id in &message_ids {
            if texts.has(id) {
                // A search key has no spaces, so a whole sentence would match across its words.
                searchable.extend(texts.get(id).split_whitespace().map(str::to_owned));
            }
        }
    }
    Ok(searchable)
}

//! `spielheft list`: finds games.

use indexmap::IndexMap;
use rayon::prelude::*;
use serde::Serialize;

use super::columns::lined_up;
use super::context::Context;
use crate::catalogue::{Game, search_key};
use crate::definition::sheet::Kind;
use crate::definition::{Family, Players};
use crate::diagnostic::Result;
use crate::night::Filter;
use crate::study;
use crate::text::Lang;

#[derive(clap::Args)]
pub struct Args {
    /// Only games with these words in an id, a title, a variant or a reminder, in any language
    #[arg(long, value_name = "WORD")]
    search: Option<String>,
    /// Only games for this many; minutes are then for that table
    #[arg(long, value_name = "N", help_heading = "Filters")]
    players: Option<usize>,
    #[command(flatten)]
    filter: Filter,
}

#[derive(Serialize)]
struct Entry<'a> {
    id: &'a str,
    family: Family,
    variants: Vec<&'a String>,
    players: Players,
    minutes: Option<u32>,
    titles: IndexMap<Lang, String>,
    sheet: Kind,
    board: Option<&'a str>,
    aliases: &'a [String],
    equipment: Vec<Thing<'a>>,
    age: Option<u32>,
    stakes: bool,
    /// 1 for luck, 2 for both, 3 for pure skill.
    skill: Option<u8>,
    #[serde(skip)]
    game: &'a Game,
}

#[derive(Serialize)]
struct Thing<'a> {
    item: &'a str,
    count: usize,
    each: bool,
}

pub fn run(args: Args, context: &Context) -> Result<()> {
    let games = context.catalogue.sound_games(&context.house_rules)?;
    let listed = |game| {
        entry(game, &args).unwrap_or_else(|fault| {
            context.catalogue.leave_out(&game.id, &fault);
            None
        })
    };
    let entries: Vec<Entry<'_>> = games.par_iter().filter_map(listed).collect();
    context.print(&entries, || {
        let lang = context.terminal_lang();
        let texts = context.catalogue.locales.texts(&lang)?;
        let heads = ["id", "title", "players", "minutes", "age", "skill", "needs"];
        let mut rows = vec![
            heads
                .map(|head| texts.get(&format!("list-{head}")))
                .to_vec(),
        ];
        rows.extend(
            entries
                .iter()
                .map(|entry| entry.row(&lang))
                .collect::<Result<Vec<_>>>()?,
        );
        let table = if entries.is_empty() {
            String::new()
        } else {
            lined_up(&rows) + "\n"
        };
        Ok(table + &texts.format("list-count", &[("count", entries.len().into())]))
    })
}

/// `None` for a game that was not asked for.
fn entry<'a>(game: &'a Game, args: &Args) -> Result<Option<Entry<'a>>> {
    let definition = &game.definition;
    let players = args.players.unwrap_or_else(|| game.usual_table());
    if !(definition.players.min..=definition.players.max).contains(&players)
        || !args
            .search
            .as_ref()
            .map_or(Ok(true), |words| mentions(game, words))?
        || args.filter.objection(game, &[players])?.is_some()
    {
        return Ok(None);
    }
    let minutes = study::minutes(game, players)?;
    if args
        .filter
        .minutes
        .is_some_and(|time| minutes.is_none_or(|minutes| minutes > time.into()))
    {
        return Ok(None);
    }
    let things = definition.equipment.iter();
    let things = things.map(|thing| {
        Ok(Thing {
            item: &thing.item,
            count: game.count(thing)?,
            each: thing.each,
        })
    });
    Ok(Some(Entry {
        id: &game.id,
        family: definition.family,
        variants: definition.variants.keys().collect(),
        players: *definition.players,
        minutes,
        titles: game.titles()?,
        sheet: game.sheet_kind(),
        board: definition.board.as_ref().map(|board| board.as_str()),
        aliases: &definition.aliases,
        equipment: things.collect::<Result<_>>()?,
        age: definition.age,
        stakes: definition.stakes,
        skill: study::skill(game)?,
        game,
    }))
}

fn mentions(game: &Game, words: &str) -> Result<bool> {
    let mut known = game.names();
    known.extend(game.definition.variants.keys().chain([&game.id]).cloned());
    for lang in game.languages()? {
        let texts = game.texts(&lang)?;
        let ids = game
            .definition
            .variants
            .keys()
            .map(|variant| format!("variant-{variant}.title"));
        let ids = ids
            .chain(["reminder".to_owned()])
            .filter(|id| texts.lang_of(id) == Some(&lang));
        // Word by word, since a key has no spaces and would find a word across two others.
        known.extend(
            ids.flat_map(|id| Vec::from_iter(texts.get(&id).split_whitespace().map(str::to_owned))),
        );
    }
    let known: Vec<String> = known.iter().map(|text| search_key(text)).collect();
    Ok(words
        .split_whitespace()
        .map(search_key)
        .all(|word| known.iter().any(|text| text.contains(&word))))
}

impl Entry<'_> {
    fn row(&self, lang: &Lang) -> Result<Vec<String>> {
        let texts = self.game.texts(lang)?;
        let thing = |thing: &Thing<'_>| {
            let item = texts.format(
                &format!("item-{}", thing.item),
                &[("count", thing.count.into())],
            );
            if thing.each {
                texts.format("item-each", &[("item", item.into())])
            } else {
                item
            }
        };
        let mut needs: Vec<String> = self.equipment.iter().map(thing).collect();
        needs.extend(self.stakes.then(|| texts.get("list-stakes")));
        let Players { min, max } = self.players;
        let dots = |filled: u8| {
            (0..3)
                .map(|dot| if dot < filled { '●' } else { '○' })
                .collect()
        };
        Ok(vec![
            self.id.to_owned(),
            self.game.title(lang)?,
            if min == max {
                min.to_string()
            } else {
                format!("{min}–{max}")
            },
            self.minutes
                .map(|minutes| minutes.to_string())
                .unwrap_or_default(),
            self.age.map(|age| format!("{age}+")).unwrap_or_default(),
            self.skill.map(dots).unwrap_or_default(),
            needs.join(", "),
        ])
    }
}

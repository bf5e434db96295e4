//! The strip of facts under a game's title: who can play, with what, and for how long.

use serde::Serialize;

use crate::catalogue::{EquipmentKind, Game};
use crate::definition::sheet::SheetKind;
use crate::definition::{Equipment, Teams};
use crate::diagnostic::Result;
use crate::document::head;
use crate::study::BookletStudy;
use crate::text::Texts;

/// Keeps a count on one line with what it counts.
const NO_BREAK_SPACE: char = '\u{a0}';

/// A game's facts in the words of one language. A fact that is unknown or does not apply is `None`.
#[derive(Serialize)]
pub struct FactStrip {
    /// How many can play, such as "2–4 players".
    players: String,
    /// How many dice it takes, such as "3 dice" or "5 dice each".
    dice: Option<String>,
    /// How long a game takes, such as "15 min for 4".
    minutes: Option<String>,
    /// The age from which children can play, such as "age 6+".
    age: Option<String>,
    /// Whether luck or skill decides the game.
    skill: Option<String>,
    /// All that is needed beside ordinary dice, the board or mat too, as a list with commas.
    equipment: Option<String>,
}

impl FactStrip {
    /// Puts a game's facts into the language of `texts`.
    pub fn new(study: &BookletStudy, texts: &Texts) -> Result<Self> {
        let game = &study.game;
        let definition = &game.definition;
        let equipment = equipment_list(game, texts)?;

        Ok(Self {
            players: players(game, texts),
            dice: dice(game, texts),
            minutes: study
                .minutes
                .map(|count| minutes(game, count as usize, game.usual_table(), texts)),
            age: definition
                .age
                .map(|age| counted(texts, "fact-age", age as usize)),
            skill: study
                .skill
                .map(|skill| texts.get(&format!("word-skill-{skill}"))),
            equipment,
        })
    }
}

/// Returns a message whose only placeable is `count`.
fn counted(texts: &Texts, id: &str, count: usize) -> String {
    texts.format(id, &[("count", count.into())])
}

/// Says how long a game takes at a table of so many, and names its size if that matters.
pub(super) fn minutes(game: &Game, count: usize, table_size: usize, texts: &Texts) -> String {
    let minutes = counted(texts, "fact-minutes", count);
    let Some(players) = head::minutes_for(game, table_size) else {
        return minutes;
    };
    let args = [("minutes", minutes.into()), ("players", players.into())];
    texts.format("fact-minutes-for", &args)
}

/// Says how many dice the table shares, and how many each player has.
fn dice(game: &Game, texts: &Texts) -> Option<String> {
    let dice = game.dice();
    let shared = counted(texts, "item-die", dice.shared);
    let each = for_each_player(texts, counted(texts, "item-die", dice.each));
    match (dice.shared, dice.each) {
        (0, 0) => None,
        (_, 0) => Some(shared),
        (0, _) => Some(each),
        _ => Some(format!("{shared} + {each}")),
    }
}

fn for_each_player(texts: &Texts, item: String) -> String {
    texts.format("item-each", &[("item", item.into())])
}

/// Says how many can play and, where there is no upper limit to tell, whether they play in teams.
fn players(game: &Game, texts: &Texts) -> String {
    let min = game.definition.players.min;
    let max = game.definition.players.max;
    let id = if min == max {
        "fact-players"
    } else if !head::seats_a_full_table(game) {
        "fact-players-between"
    } else {
        match game.definition.teams.as_deref() {
            Some(Teams::Size(2)) => "fact-players-pairs",
            Some(_) => "fact-players-teams",
            None => "fact-players-from",
        }
    };
    texts.format(id, &[("min", min.into()), ("max", max.into())])
}

/// Lists what is needed beside ordinary dice, or returns `None` if that is nothing.
///
/// Where some dice are special, or each player's own, the strip's count of dice does not say
/// enough, and the list has all the dice too.
fn equipment_list(game: &Game, texts: &Texts) -> Result<Option<String>> {
    let all = &game.definition.equipment;
    let mut dice = all.iter().filter(|item| EquipmentKind::of(item).is_die());
    let has_only_ordinary_dice = dice.all(is_shared_ordinary_die);

    let mut items = Vec::from_iter(board_or_mat(game, texts));
    for equipment in all {
        let is_in_strip = has_only_ordinary_dice && is_shared_ordinary_die(equipment);
        if is_in_strip || game.equipment_count(equipment)? == 0 {
            continue;
        }
        items.push(equipment_item(game, equipment, texts)?);
    }
    if items.is_empty() {
        return Ok(None);
    }
    Ok(Some(items.join(", ")))
}

/// Names the board or the mat that is printed for a game, unless its equipment lists one itself.
fn board_or_mat(game: &Game, texts: &Texts) -> Option<String> {
    let definition = &game.definition;
    let mut items = definition
        .equipment
        .iter()
        .map(|listed| listed.item.as_str());
    if items.any(|item| matches!(item, "board" | "mat")) {
        return None;
    }
    if game.board().is_some() {
        return Some(texts.get("fact-board"));
    }

    let sheet = definition.sheet.as_ref()?;
    match sheet.kind {
        SheetKind::Mat if sheet.each => {
            let mat = texts.get("fact-mat");
            Some(for_each_player(texts, format!("1{NO_BREAK_SPACE}{mat}")))
        }
        SheetKind::Mat => Some(texts.get("fact-mat")),
        _ => None,
    }
}

fn is_shared_ordinary_die(equipment: &Equipment) -> bool {
    EquipmentKind::of(equipment) == EquipmentKind::Die && !equipment.each
}

/// Says how many of one thing the table, or each player, needs.
fn equipment_item(game: &Game, equipment: &Equipment, texts: &Texts) -> Result<String> {
    let id = format!("item-{}", *equipment.item);
    let count = game.equipment_count(equipment)?;
    let tied_count = format!("{count}{NO_BREAK_SPACE}");
    let item = counted(texts, &id, count).replacen(&format!("{count} "), &tied_count, 1);
    if equipment.each {
        return Ok(for_each_player(texts, item));
    }
    Ok(item)
}

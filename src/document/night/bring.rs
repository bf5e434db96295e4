//! What an evening needs beside its papers.

use indexmap::IndexMap;

use crate::catalogue::{EquipmentKind, Game};
use crate::definition::sheet::SheetKind;
use crate::diagnostic::Result;
use crate::night::{Evening, ProgrammeItem};
use crate::text::Lang;

/// How many of one thing an evening needs.
struct Need<'a> {
    /// The most that any one round needs.
    count: usize,
    /// The first game that uses the thing. Its texts have the words for it.
    game: &'a Game,
}

/// Returns the things to bring, in words such as "6 dice". Rounds follow one another, so each count
/// is the most that one round needs at all its tables.
pub fn to_bring(evening: &Evening, lang: &Lang) -> Result<Vec<String>> {
    let mut needs = IndexMap::<&str, Need>::new();
    for round in &evening.rounds {
        let game = &round.item.game;
        for (thing, count) in needs_of_round(&round.item)? {
            let need = needs.entry(thing).or_insert(Need { count: 0, game });
            need.count = need.count.max(count);
        }
    }
    needs.retain(|_, need| need.count > 0);
    needs.sort_by_cached_key(|thing, _| place_in_list(EquipmentKind::named(thing)));

    let mut list = Vec::new();
    for (thing, need) in needs {
        let texts = need.game.texts(lang)?;
        list.push(texts.format(&format!("item-{thing}"), &[("count", need.count.into())]));
    }
    Ok(list)
}

/// Returns where a kind of thing stands in the list: the dice come first, and then their cup.
fn place_in_list(kind: EquipmentKind) -> u8 {
    match kind {
        EquipmentKind::Die => 0,
        EquipmentKind::GreyDie | EquipmentKind::SpecialDie => 1,
        EquipmentKind::Cup => 2,
        _ => 3,
    }
}

/// Returns how many of each thing one round needs at all its tables together.
fn needs_of_round(item: &ProgrammeItem) -> Result<IndexMap<&str, usize>> {
    let definition = &item.game.definition;
    let tables = item.table_sizes.len();
    let people = item.table_sizes.iter().sum();

    let mut needs = IndexMap::<&str, usize>::new();
    for equipment in &definition.equipment {
        let sets = if equipment.each { people } else { tables };
        *needs.entry(&equipment.item).or_default() += item.game.equipment_count(equipment)? * sets;
    }

    let pencils_for_paper = match definition.sheet.as_ref().map(|sheet| sheet.kind) {
        Some(SheetKind::CrossOff) => people,
        Some(SheetKind::Table | SheetKind::Tally) => tables,
        // Somebody keeps the standings, whatever the game.
        _ => 1,
    };
    let pencils = needs.entry(EquipmentKind::PENCIL).or_default();
    *pencils = pencils_for_paper.max(*pencils);

    // A board comes with its pieces to cut out.
    let has_board = definition.board.is_some();
    if has_board {
        needs.retain(|thing, _| !EquipmentKind::named(thing).is_piece());
    }
    if has_board || has_sheet_to_cut(&item.game) {
        needs.insert(EquipmentKind::SCISSORS, 1);
    }
    Ok(needs)
}

/// Returns whether a game's sheet is cut into slips, cards or a mat for each player.
fn has_sheet_to_cut(game: &Game) -> bool {
    let sheet = game.definition.sheet.as_ref();
    sheet.is_some_and(|sheet| {
        sheet.each || matches!(sheet.kind, SheetKind::CrossOff | SheetKind::Cards)
    })
}

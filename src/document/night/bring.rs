//! What an evening needs beside its papers.

use indexmap::IndexMap;

use crate::catalogue::{EquipmentKind, Game};
use crate::definition::sheet::Kind;
use crate::diagnostic::Result;
use crate::night::{Evening, Item};
use crate::text::Lang;

/// Of each thing, the most that one round needs at all its tables.
pub fn to_bring(evening: &Evening, lang: &Lang) -> Result<Vec<String>> {
    let mut most = IndexMap::<&str, (usize, &Game)>::new();
    for item in evening.rounds.iter().map(|round| &round.item) {
        for (thing, count) in needs(item)? {
            let known = &mut most.entry(thing).or_insert((0, &item.game)).0;
            *known = count.max(*known);
        }
    }
    most.retain(|_, (count, _)| *count > 0);
    most.sort_by_cached_key(|thing, _| place_in_list(EquipmentKind::named(thing)));
    let words = |(thing, (count, game)): (&str, (usize, &Game))| {
        Ok(game
            .texts(lang)?
            .format(&format!("item-{thing}"), &[("count", count.into())]))
    };
    most.into_iter().map(words).collect()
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

fn needs(item: &Item) -> Result<IndexMap<&str, usize>> {
    let (definition, tables, people) = (
        &item.game.definition,
        item.sizes.len(),
        item.sizes.iter().sum(),
    );
    let mut needs = IndexMap::<&str, usize>::new();
    for equipment in &definition.equipment {
        let sets = if equipment.each { people } else { tables };
        *needs.entry(&equipment.item).or_default() += item.game.count(equipment)? * sets;
    }
    let paper = definition
        .sheet
        .as_ref()
        .map_or((Kind::None, false), |sheet| (sheet.kind, sheet.each));
    // Somebody keeps the standings, whatever the game.
    let pencils = match paper.0 {
        Kind::CrossOff => people,
        Kind::Table | Kind::Tally => tables,
        _ => 1,
    };
    needs
        .entry(EquipmentKind::PENCIL)
        .and_modify(|count| *count = pencils.max(*count))
        .or_insert(pencils);
    // A board comes with its pieces to cut out.
    needs.retain(|thing, _| definition.board.is_none() || !EquipmentKind::named(thing).is_piece());
    if definition.board.is_some() || matches!(paper, (Kind::CrossOff | Kind::Cards, _) | (_, true))
    {
        needs.insert(EquipmentKind::SCISSORS, 1);
    }
    Ok(needs)
}

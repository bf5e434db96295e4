//! What an evening needs beside its papers.

use indexmap::IndexMap;

use crate::catalogue::EquipmentKind;
use crate::definition::RankedBy;
use crate::definition::sheet::SheetKind;
use crate::diagnostic::Result;
use crate::night::{Evening, ProgrammeItem};
use crate::text::{Lang, Texts};

/// A count at which every language uses a plural.
const SEVERAL: usize = 5;

/// Whom a number of things is for.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Share {
    /// It is for all tables together.
    Everybody,
    /// Each player needs so many. The words for a game's own item may tell of one player's set, as
    /// "5 dice of one colour" do, so such sets are not added up.
    EachPlayer,
}

/// How many of one thing a round needs.
#[derive(Clone, Copy)]
struct Need<'a> {
    /// The name of the thing, as `item` gives it.
    item: &'a str,
    kind: EquipmentKind,
    share: Share,
    count: usize,
}

impl Need<'_> {
    /// Returns the message of the item for this count.
    fn words(&self, count: usize, texts: &Texts) -> String {
        texts.format(&format!("item-{}", self.item), &[("count", count.into())])
    }

    /// Returns its line in the list, such as "6 dice".
    fn line(&self, texts: &Texts) -> String {
        let mut line = self.words(self.count, texts);
        let lacks_number = self.count > 1 && line == self.words(1, texts);
        if lacks_number {
            line = format!("{}\u{a0}× {line}", self.count);
        }
        match self.share {
            Share::Everybody => line,
            Share::EachPlayer => texts.format("item-each", &[("item", line.into())]),
        }
    }
}

/// Returns the things to bring, in words such as "6 dice". Rounds follow one another, so each count
/// is the most that one round needs at all its tables.
pub fn to_bring(evening: &Evening, lang: &Lang) -> Result<Vec<String>> {
    // Two games may mean different things by one `item`, so things are told apart by their words.
    let mut greatest = IndexMap::<(String, Share), (Need, String)>::new();
    for round in &evening.rounds {
        let texts = round.item.game.texts(lang)?;
        for need in needs_of_round(&round.item)? {
            let thing = (need.words(SEVERAL, &texts), need.share);
            let so_far = greatest.get(&thing).map_or(0, |(known, _)| known.count);
            if need.count > so_far {
                greatest.insert(thing, (need, need.line(&texts)));
            }
        }
    }

    greatest.sort_by_cached_key(|_, (need, _)| place_in_list(need.kind));
    Ok(greatest.into_values().map(|(_, line)| line).collect())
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

/// Returns what one round needs at all its tables together.
fn needs_of_round(round: &ProgrammeItem) -> Result<Vec<Need<'_>>> {
    let game = &round.game;
    let tables = round.table_sizes.len();
    let people = round.table_sizes.iter().sum();

    let mut needs = Vec::new();
    for equipment in &game.definition.equipment {
        let kind = game.equipment_kind(equipment);
        let is_own = matches!(kind, EquipmentKind::SpecialDie | EquipmentKind::Other);
        let (share, sets) = match equipment.each {
            true if is_own => (Share::EachPlayer, 1),
            true => (Share::Everybody, people),
            false => (Share::Everybody, tables),
        };
        let need = need_for(&mut needs, &equipment.item, share);
        need.kind = kind;
        need.count += game.equipment_count(equipment)? * sets;
    }

    let pencils_for_paper = match game.sheet_kind() {
        SheetKind::CrossOff => people,
        SheetKind::Table | SheetKind::Tally => tables,
        _ if round.ranked_by == RankedBy::Nothing => 1,
        // Each table writes its result down, whatever the game.
        _ => tables,
    };
    let pencils = need_for(&mut needs, EquipmentKind::PENCIL, Share::Everybody);
    pencils.count = pencils.count.max(pencils_for_paper);

    // A board comes with its pieces to cut out.
    let has_board = game.board().is_some();
    if has_board {
        needs.retain(|need| !need.kind.is_piece());
    }
    if game.needs_scissors() {
        let scissors = need_for(&mut needs, EquipmentKind::SCISSORS, Share::Everybody);
        scissors.count = scissors.count.max(1);
    }
    Ok(needs)
}

/// Returns the need for an item, and adds one with a count of 0 if there is none yet.
fn need_for<'n, 'a>(needs: &'n mut Vec<Need<'a>>, item: &'a str, share: Share) -> &'n mut Need<'a> {
    let is_same = |need: &Need| need.item == item && need.share == share;
    if let Some(index) = needs.iter().position(is_same) {
        return &mut needs[index];
    }
    needs.push_mut(Need {
        item,
        kind: EquipmentKind::named(item),
        share,
        count: 0,
    })
}

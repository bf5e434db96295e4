//! What a game takes from the house, whether its `equipment` says so in as many words or not.

use super::{EquipmentKind, Game};
use crate::definition::Equipment;
use crate::definition::pieces::PiecesKind;
use crate::definition::sheet::SheetKind;

impl Game {
    /// Returns how many counters, matches and seeds one table needs, since the same buttons or
    /// beans serve as any of them. Pieces are not among them: a board has those to cut out.
    pub fn counter_count(&self, players: usize) -> usize {
        let equipment = self.definition.equipment.iter();
        equipment.map(|item| self.counters_for(item, players)).sum()
    }

    fn counters_for(&self, equipment: &Equipment, players: usize) -> usize {
        // Loading and house rules refuse a faulty `count`.
        let count = self.equipment_count(equipment).unwrap_or(0);
        let sets = if equipment.each { players } else { 1 };
        match self.equipment_kind(equipment) {
            EquipmentKind::Counter | EquipmentKind::Match => count * sets,
            _ if equipment.item.as_str() == EquipmentKind::SEED => self.seeds_in_all(count * sets),
            _ => 0,
        }
    }

    /// Returns the seeds of a game that lists `count` of them. A count that is too small to fill
    /// the pits is that of one pit. Each side's store starts empty.
    fn seeds_in_all(&self, count: usize) -> usize {
        let points = self.board().map_or(0, |board| board.point_count());
        let pits = points.saturating_sub(self.definition.players.max);
        if count < pits { count * pits } else { count }
    }

    /// Returns whether its paper is written on in play.
    pub fn needs_pencil(&self) -> bool {
        matches!(
            self.sheet_kind(),
            SheetKind::Table | SheetKind::Tally | SheetKind::CrossOff
        )
    }

    /// Returns whether it has pieces, slips, cards or a mat for each player to cut out.
    pub fn needs_scissors(&self) -> bool {
        let has_pieces_to_cut =
            self.board().is_some() && self.pieces_kind().is_none_or(PiecesKind::is_cut_out);
        let has_mat_each = self
            .definition
            .sheet
            .as_ref()
            .is_some_and(|sheet| sheet.each);
        let has_sheet_to_cut = match self.sheet_kind() {
            SheetKind::CrossOff | SheetKind::Cards => true,
            SheetKind::Mat => has_mat_each,
            SheetKind::Table | SheetKind::Tally | SheetKind::None => false,
        };
        has_pieces_to_cut || has_sheet_to_cut
    }
}

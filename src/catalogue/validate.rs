//! Refuses a game whose players, teams, dice or equipment make no sense.

use super::{EquipmentKind, Game, pictograms};
use crate::definition::{Equipment, Teams};
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::rules::MAX_PLAYERS;

/// The most faces that a die may have.
const MAX_FACES: usize = 100;

impl Game {
    /// Validates all of the game but its sheet.
    pub(super) fn validate(&self) -> Result<()> {
        self.validate_players()?;
        self.validate_teams()?;
        self.validate_defaults()?;
        self.validate_dice()?;
        self.validate_pieces()?;
        self.validate_pad()?;
        for equipment in &self.definition.equipment {
            self.equipment_count(equipment)?;
            self.validate_pictogram(equipment)?;
        }
        Ok(())
    }

    fn validate_pictogram(&self, equipment: &Equipment) -> Result<()> {
        let Some(name) = &equipment.pictogram else {
            return Ok(());
        };
        if equipment.each || !EquipmentKind::of(equipment).is_piece() {
            let message = "only the men or pawns of one side can have a `pictogram`";
            let hint = "list a `man` or `pawn` item for each side, without `each`";
            return Err(self.bad_value(message, name.span()).hint(hint));
        }

        let pictograms = pictograms::load(&self.files)?;
        if let Some(pictogram) = pictograms.get(name) {
            return pictogram.map(|_| ());
        }
        let error = Diagnostic::unknown(Code::BadValue, "pictogram", name, pictograms.names());
        Err(error.at(self.place(name.span())))
    }

    fn validate_players(&self) -> Result<()> {
        let players = &self.definition.players;
        if players.min == 0 || players.min > players.max || players.max > MAX_PLAYERS {
            let message = format!(
                "players need a `min` of at least 1 and a `max` from there to {MAX_PLAYERS}"
            );
            return Err(self.bad_value(message, players.span()));
        }
        Ok(())
    }

    fn validate_teams(&self) -> Result<()> {
        let Some(teams) = &self.definition.teams else {
            return Ok(());
        };
        let (Teams::Size(number) | Teams::Count(number)) = teams.value;
        let smallest = self.definition.players.min;
        if !(1..=smallest).contains(&number) {
            let message = format!("teams need a number from 1 to the smallest table, {smallest}");
            return Err(self.bad_value(message, teams.span()));
        }
        Ok(())
    }

    fn validate_dice(&self) -> Result<()> {
        for die in self.definition.dice.values() {
            if !(1..=MAX_FACES).contains(&die.faces.len()) {
                let message = format!("a die needs 1 to {MAX_FACES} faces");
                return Err(self.bad_value(message, die.span()));
            }
        }
        Ok(())
    }
}

//! What a definition itself says of a game's length. The simulator's facts replace this.

use crate::catalogue::Game;
use crate::diagnostic::Result;

pub fn usual_table(game: &Game) -> usize {
    4.clamp(game.definition.players.min, game.definition.players.max)
}

pub fn minutes(game: &Game, _: usize) -> Result<Option<u32>> {
    Ok(game.definition.minutes)
}

pub fn skill(_: &Game) -> Result<Option<u8>> {
    Ok(None)
}

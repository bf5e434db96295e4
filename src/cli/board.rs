//! `spielheft board`: boards for the screen, the printer and the laser cutter.

use super::shared_args::{CuttingArgs, OutputArgs, with_dxf, with_laser};
use super::values::within;
use crate::document::length::Length;
use crate::project::BoardOptions;
use crate::project::options::{CommonOptions, limits};

/// The arguments of `board`.
#[derive(clap::Args)]
#[command(mut_arg("format", with_dxf), mut_arg("style", with_laser))]
pub struct BoardArgs {
    /// Boards, or games: a game adds its starting marks and pieces to cut out
    #[arg(required = true, value_name = "BOARD|GAME")]
    names: Vec<String>,
    /// The longest outer edge, such as 40cm or 16in
    #[arg(long, group = "scale", value_name = "LENGTH")]
    size: Option<Length>,
    /// Fit pieces of this diameter, such as 14mm
    #[arg(long, group = "scale", value_name = "LENGTH")]
    piece: Option<Length>,
    /// The largest board that fits on this many sheets
    #[arg(long, group = "scale", value_name = "N")]
    #[arg(value_parser = within::<usize>(limits::BOARD_PAGES))]
    pages: Option<usize>,
    /// Spread a board that is too large for the paper over several sheets
    #[arg(long)]
    tile: bool,
    /// Only the board, even where a game has the same name
    #[arg(long)]
    bare: bool,
    /// How many get pieces and starting marks [default: as many as may play, up to 4]
    #[arg(long, value_name = "N", conflicts_with = "bare")]
    players: Option<usize>,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    cutting: CuttingArgs,
}

impl BoardArgs {
    /// Returns the options that these arguments stand for.
    pub fn options(self, common: CommonOptions) -> BoardOptions {
        BoardOptions {
            names: self.names,
            size: self.size,
            piece: self.piece,
            pages: self.pages,
            tile: self.tile,
            bare: self.bare,
            players: self.players,
            cutting: self.cutting.options(),
            output: self.output.options(),
            common,
        }
    }
}

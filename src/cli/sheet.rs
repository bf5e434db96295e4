//! `spielheft sheet`: the paper that games need.

use super::shared_args::{CuttingArgs, OutputArgs, PeopleArgs, with_dxf, with_laser};
use super::values::within;
use crate::project::SheetOptions;
use crate::project::options::{CommonOptions, limits};

/// The arguments of `sheet`.
#[derive(clap::Args)]
#[command(mut_arg("format", with_dxf), mut_arg("style", with_laser))]
pub struct SheetArgs {
    /// An id, id:variant, a title, or the path of a .toml file
    #[arg(required = true, value_name = "GAME")]
    games: Vec<String>,
    /// How many of each; sheets for one player share pages [default: 1]
    #[arg(long, value_name = "N", value_parser = within::<usize>(limits::COPIES))]
    copies: Option<usize>,
    /// How many games on one sheet or slip [default: as many as fit]
    #[arg(long, value_name = "N", value_parser = within::<usize>(limits::PLAYS))]
    plays: Option<usize>,
    /// Add a rule card
    #[arg(long)]
    rules: bool,
    /// Print the rule card alone
    #[arg(long)]
    rules_only: bool,
    /// Print this title in place of the game's
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    #[command(flatten)]
    people: PeopleArgs,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    cutting: CuttingArgs,
}

impl SheetArgs {
    /// Returns the options that these arguments stand for.
    pub fn options(self, common: CommonOptions) -> SheetOptions {
        SheetOptions {
            games: self.games,
            copies: self.copies,
            plays: self.plays,
            rules: self.rules,
            rules_only: self.rules_only,
            title: self.title,
            people: self.people.options(),
            cutting: self.cutting.options(),
            output: self.output.options(),
            common,
        }
    }
}

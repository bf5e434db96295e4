//! `spielheft show`: a game's rules, variants and parameters in the terminal.

use serde_json::json;

use super::terminal::Terminal;
use crate::diagnostic::Result;
use crate::project::options::CommonOptions;
use crate::project::{ShowOptions, ShownGame};
use crate::render::render_text;

/// The arguments of `show`.
#[derive(clap::Args)]
pub struct ShowArgs {
    /// An id, id:variant, a title, or the path of a .toml file
    game: String,
}

impl ShowArgs {
    /// Returns the options that these arguments stand for.
    pub fn options(self, common: CommonOptions) -> ShowOptions {
        ShowOptions {
            game: self.game,
            common,
        }
    }
}

/// Tells the game as the template `show.txt.j2` words it.
pub fn tell(terminal: &Terminal, shown: ShownGame) -> Result<()> {
    terminal.print(&shown, || {
        let data = json!({ "game": shown.game, "languages": shown.languages });
        render_text(&terminal.call.catalogue.files, "show.txt.j2", &data)
    })
}

//! Tests of the compiler and the linker together. `tests/all/` tries the language through the
//! program.

mod listing;
mod pins;

use crate::catalogue::Catalogue;
use crate::files::Files;
use crate::rules::CompiledRules;

/// Compiles a game for two. `settings` are further lines of its definition.
pub(super) fn rules_of(settings: &str, code: &str) -> CompiledRules {
    let project = tempfile::tempdir().unwrap();
    let games = project.path().join("data/games");
    let head = "format = 1\nplayers = { min = 2, max = 2 }";
    let definition = format!("{head}\n{settings}\n[rules]\ncode = '''{code}'''\n");
    std::fs::create_dir_all(&games).unwrap();
    std::fs::write(games.join("pinned.toml"), definition).unwrap();

    let files = Files::open(Some(project.path())).unwrap();
    let catalogue = Catalogue::open(files).unwrap();
    let game = catalogue.game("pinned", &[]).unwrap();
    game.rules(2).unwrap_or_else(|error| panic!("{error}"))
}

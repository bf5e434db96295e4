//! Pins the messages about the games in `tests/broken`, as the terminal shows them.

use super::snapshot::assert_pinned;
use crate::common::Folder;

#[test]
fn messages() {
    let folder = Folder::broken_project();
    let run = folder.run(&format!("check --deep {}", folder.game_ids().join(" ")));
    assert_eq!(run.status, 1, "{}", run.stderr);

    let lines = run.stderr.lines().chain(run.stdout.lines());
    let shown: Vec<&str> = lines.collect();
    let command = "check --deep <each game in tests/broken>";
    assert_pinned("broken_games", "messages", command, &shown.join("\n"));
}

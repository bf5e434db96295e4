//! Follows `docs/guides/tutorial.md` as a reader would.

use crate::common::{Folder, assert_has, fenced_blocks, read_checkout};

const GAME: &str = "data/games/farkle.toml";

#[test]
fn the_tutorial_leads_to_a_checked_game_with_its_papers() {
    let folder = Folder::empty();
    let mut game = String::new();
    for (kind, block) in fenced_blocks(&read_checkout("docs/guides/tutorial.md")) {
        if kind.trim() == "toml" {
            game += block;
            folder.write(GAME, &game);
        } else {
            for line in block.lines() {
                let line = line.strip_prefix("spielheft ").unwrap();
                if line.starts_with("new farkle") {
                    assert_has(&folder.run(line).stderr, "`farkle` now finds your game");
                } else {
                    folder.quietly(line);
                }
            }
        }
    }
    assert!(folder.path("out/farkle-sheet.pdf").is_file());
    assert!(folder.path("out/night.pdf").is_file());

    // These are the two mistakes that the page invites.
    for (right, wrong) in [("[550, 0]", "[500, 0]"), ("at=points", "at=pionts")] {
        folder.write(GAME, game.replace(right, wrong));
        let line = game.lines().position(|line| line.contains(right)).unwrap() + 1;

        let run = folder.run("check farkle");
        assert_eq!(run.status, 1);
        assert_has(&(run.stdout + &run.stderr), &format!("farkle.toml:{line}:"));
    }
}

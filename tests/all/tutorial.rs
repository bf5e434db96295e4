//! Follows `docs/tutorial.md` as a reader would.

use crate::common::{Folder, assert_has, checkout};

const GAME: &str = "data/games/farkle.toml";

#[test]
fn the_tutorial_leads_to_a_checked_game_with_its_papers() {
    let (folder, mut game) = (Folder::empty(), String::new());
    let page = std::fs::read_to_string(checkout("docs/tutorial.md")).unwrap();
    for block in page.split("```").skip(1).step_by(2) {
        let (kind, text) = block.split_once('\n').unwrap();
        if kind.trim() == "toml" {
            game += text;
            folder.write(GAME, &game);
            continue;
        }
        for line in text.lines() {
            let run = folder.run(line.strip_prefix("spielheft ").unwrap());
            assert_eq!(
                (run.status, run.stderr.as_str()),
                (0, ""),
                "{line}\n{}",
                run.stdout
            );
        }
    }
    assert!(
        ["out/farkle-sheet.pdf", "out/night.pdf"]
            .iter()
            .all(|file| folder.path(file).is_file())
    );
    // The two mistakes that the page invites.
    for (right, wrong) in [("[550, 0]", "[500, 0]"), ("at=points", "at=pionts")] {
        folder.write(GAME, game.replace(right, wrong));
        let line = game.lines().position(|line| line.contains(right)).unwrap() + 1;
        let run = folder.run("check farkle");
        assert_eq!(run.status, 1);
        assert_has(&(run.stdout + &run.stderr), &format!("farkle.toml:{line}:"));
    }
}

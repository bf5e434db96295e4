//! `sheet --plays`. The tests in `src/render/sheet/tests/series.rs` look at the pages.

use serde_json::json;

use crate::common::{Folder, assert_has};
use crate::document::first_sheet;

#[test]
fn the_rules_decide_whether_games_get_a_sum() {
    let folder = Folder::project();
    let series = |flags: &str| first_sheet(&folder, &format!("sheet {flags}"))["series"].take();
    assert_eq!(
        series("spekulieren --plays 3"),
        json!({ "plays": 3, "has_sum": true })
    );
    assert_eq!(
        series("spekulieren --plays 1"),
        json!({ "plays": 1, "has_sum": false })
    );
    assert_eq!(
        series("jule --plays 3"),
        json!({ "plays": 3, "has_sum": false })
    );
    assert_eq!(series("spekulieren"), json!(null));
}

#[test]
fn games_take_further_pages_only_if_they_must() {
    let folder = Folder::empty();
    assert_eq!(folder.pages("sheet spekulieren --players 2 --plays 4"), 1);
    assert_eq!(folder.pages("sheet spekulieren --players 6 --plays 4"), 2);

    let class = "sheet hausnummern --players 1 --copies 24 --plays";
    assert!(folder.pages(&format!("{class} 1")) < folder.pages(&format!("{class} 10")));
}

#[test]
fn the_slips_of_a_table_share_as_few_pages_as_they_can() {
    let folder = Folder::empty();
    assert_eq!(folder.pages("sheet jule --players 5 --plays 1"), 1);
    assert_eq!(folder.pages("sheet teure-sieben --players 6 --plays 5"), 2);
}

#[test]
fn paper_without_numbered_games_warns() {
    let folder = Folder::empty();
    for game in ["kuhschwanz", "up-and-down", "chicago"] {
        let run = folder.run(&format!("sheet {game} --plays 3 --lang en"));
        assert_eq!(run.status, 0);
        assert_has(&run.stderr, "`--plays` does nothing");
    }
    folder.quietly("sheet kuhschwanz macao --plays 3 --lang en");
}

#[test]
fn too_many_games_are_refused() {
    let folder = Folder::empty();
    for plays in [0, 51] {
        assert_has(
            &folder.refused(&format!("sheet macao --plays {plays}")),
            "from 1 to 50",
        );
    }
    let error = folder.refused("sheet spekulieren --plays 10 --copies 1000");
    assert_has(&error, "10 games");
}

//! Prints the sample publication of the manual. `.ci/checks/publication` reads it with other tools.

use crate::common::{Folder, assert_has, checkout, fenced_blocks, files_under, read_checkout};
use crate::pdf::Pdf;

const SAMPLE: &str = "docs/sample";

/// Copies the sample into a folder, under the path that the manual gives.
pub fn copy_sample(folder: &Folder) {
    for name in files_under(&checkout(SAMPLE)) {
        let path = format!("{SAMPLE}/{name}");
        folder.write(&path, read_checkout(&path));
    }
}

/// Returns the first block of some kind in the manual's page on publishing.
fn first_block(wanted: &str) -> String {
    let page = read_checkout("docs/guides/publishing.md");
    let mut blocks = fenced_blocks(&page);
    let (_, block) = blocks.find(|(kind, _)| *kind == wanted).unwrap();
    block.to_owned()
}

#[test]
fn the_manual_shows_the_sample_s_settings_as_they_are() {
    let settings = read_checkout(&format!("{SAMPLE}/spielheft.toml"));
    assert_eq!(first_block("toml").trim(), settings.trim());
}

#[test]
fn the_sample_prints_for_a_press_without_a_warning() {
    let folder = Folder::empty();
    copy_sample(&folder);
    let commands = first_block("sh");
    let for_press = commands.lines().find(|line| line.contains("press.pdf"));
    let said = folder.quietly(for_press.unwrap().trim_start_matches("spielheft "));
    assert_has(&said, "press.pdf");

    let pdf = Pdf::open(&folder, "press.pdf");
    let last = pdf.page_count();
    assert!(last.is_multiple_of(4), "{last} pages");
    for page in [1, last] {
        assert_eq!(pdf.page_box(page, "TrimBox"), [11, 11, 159, 221]);
        assert_eq!(pdf.page_box(page, "BleedBox"), [8, 8, 162, 224]);
    }
    let bookmarks = pdf.bookmarks().join("\n");
    assert_has(&bookmarks, "Vorwort");
    assert_has(&bookmarks, "Avant-propos");
}

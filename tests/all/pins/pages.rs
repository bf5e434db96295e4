//! Pins how pages look, by comparing them with the small pictures in `reference/`.

use std::fs;
use std::io::Write;

use super::picture::Picture;
use super::played_evening;
use super::review::{self, Change};
use crate::common::{checkout, files_under};

const REFERENCE_FOLDER: &str = "tests/all/pins/reference";

/// A page whose look is pinned.
struct Page {
    /// The name of its picture in `reference/`, without the extension.
    name: &'static str,
    command: &'static str,
    /// Which file to look at, of those that the command writes with `-o page.png`.
    file: &'static str,
}

const EVENING: &str =
    "night macao meier --names Anna,Beat,Chiara,Dario,Eva,Fritz,Gina,Léo --table-size 4";

const PAGES: &[Page] = &[
    Page {
        name: "sheet-table",
        command: "sheet spekulieren --names Anna,Beat,Chiara,Léo",
        file: "page.png",
    },
    Page {
        name: "sheet-tally",
        command: "sheet meier --paper a5 --lang de",
        file: "page.png",
    },
    Page {
        name: "sheet-cross-off",
        command: "sheet hausbauen",
        file: "page.png",
    },
    Page {
        name: "sheet-mat",
        command: "sheet bank-sieben",
        file: "page.png",
    },
    Page {
        name: "sheet-cards",
        command: "sheet glocke-und-hammer",
        file: "page.png",
    },
    Page {
        name: "sheet-filled-in",
        command: "replay spekulieren --example 1 --lang en",
        file: "page.png",
    },
    Page {
        name: "sheet-ink",
        command: "sheet teure-sieben --style ink",
        file: "page.png",
    },
    Page {
        name: "sheet-large-print",
        command: "sheet hausnummern --players 3 --lang fr --large-print",
        file: "page.png",
    },
    Page {
        name: "rule-card",
        command: "sheet nimm",
        file: "page.png",
    },
    Page {
        name: "board-page",
        command: "board leiterspiel",
        file: "page.png",
    },
    Page {
        name: "board-tile",
        command: "board muehle --size 30cm --tile",
        file: "page-1.png",
    },
    Page {
        name: "booklet-cover",
        command: "booklet macao wolf-und-schafe --lang en",
        file: "page-1.png",
    },
    Page {
        name: "booklet-contents",
        command: "booklet macao wolf-und-schafe --lang en",
        file: "page-2.png",
    },
    Page {
        name: "booklet-sequential",
        command: "booklet macao wolf-und-schafe --lang en",
        file: "page-4.png",
    },
    Page {
        name: "booklet-parallel",
        command: "booklet macao wolf-und-schafe",
        file: "page-4.png",
    },
    Page {
        name: "booklet-compact",
        command: "booklet macao wolf-und-schafe --lang de --layout compact",
        file: "page-4.png",
    },
    Page {
        name: "booklet-large-print",
        command: "booklet macao --lang fr --large-print",
        file: "page-4.png",
    },
    Page {
        name: "odds-page",
        command: "odds macao --players 1 --strategy --lang en",
        file: "page.png",
    },
    Page {
        name: "evening-programme",
        command: EVENING,
        file: "page-01.png",
    },
    Page {
        name: "evening-seating",
        command: EVENING,
        file: "page-02.png",
    },
    Page {
        name: "evening-standings",
        command: EVENING,
        file: "page-11.png",
    },
    Page {
        name: "ranking",
        command: "standings evening.toml --certificates 1",
        file: "page-1.png",
    },
    Page {
        name: "certificate",
        command: "standings evening.toml --certificates 1",
        file: "page-2.png",
    },
    Page {
        name: "worksheet",
        command: "worksheet 2d6 --lang de",
        file: "page-1.png",
    },
];

impl Page {
    fn reference_file(&self) -> String {
        format!("{}.png", self.name)
    }

    /// Returns the pinned picture, or `None` if the page has not been pinned yet.
    fn reference(&self) -> Option<Picture> {
        let path = checkout(REFERENCE_FOLDER).join(self.reference_file());
        let bytes = fs::read(path).ok()?;
        Some(Picture::decode(&bytes))
    }

    /// Prints the page, and shrinks it to the size of a reference.
    fn print(&self) -> Picture {
        let folder = played_evening();
        folder.ok(&format!("{} -o page.png", self.command));
        Picture::decode(&folder.read_bytes(self.file)).shrunk()
    }

    /// Returns how the page has changed, or `None` if it looks like its reference.
    fn change(&self) -> Option<Change> {
        let old = self.reference();
        let new = self.print();
        if old.as_ref().is_some_and(|old| old.looks_like(&new)) {
            return None;
        }

        Some(Change {
            name: self.name,
            command: self.command,
            old,
            new,
        })
    }
}

/// Tells whether the setting that makes `insta` overwrite its snapshots is on.
fn is_renewing() -> bool {
    std::env::var("INSTA_UPDATE").is_ok_and(|mode| mode == "always")
}

fn renew(changes: &[Change]) {
    let folder = checkout(REFERENCE_FOLDER);
    fs::create_dir_all(&folder).unwrap();
    for change in changes {
        let path = folder.join(format!("{}.png", change.name));
        fs::write(path, change.new.encode()).unwrap();
    }
}

#[test]
fn pages_look_like_their_references() {
    let changes: Vec<Change> = PAGES.iter().filter_map(Page::change).collect();

    if is_renewing() {
        let report = review::write(&changes);
        renew(&changes);
        // Unlike `eprintln!`, this reaches the terminal although the test passes.
        writeln!(std::io::stderr(), "\n{report}").unwrap();
    } else if !changes.is_empty() {
        let report = review::write(&changes);
        panic!("{report}\nIf that is meant, run `INSTA_UPDATE=always cargo test --release pins`.");
    }

    for file in files_under(&checkout(REFERENCE_FOLDER)) {
        let is_used = PAGES.iter().any(|page| page.reference_file() == file);
        assert!(
            is_used || !file.ends_with(".png"),
            "no page has {REFERENCE_FOLDER}/{file}: remove it"
        );
    }
}

//! Lays sheets out and reads the pages back. `tests/all/sheet.rs` runs the command.

mod columns;
mod every_game;
mod order;
mod parts;
mod series;
mod slip_rows;

use std::path::Path;
use std::sync::LazyLock;

use rayon::prelude::*;
use tempfile::TempDir;

use super::{lay_out_batch, misfit};
use crate::catalogue::{Catalogue, Game};
use crate::definition::RankedBy;
use crate::document::sheet::{PrintedSheet, SheetRequest};
use crate::files::Files;
use crate::render::inspect::{faults, in_margins, labelled, nearly_empty_pages, texts};
use crate::render::{Pages, Paper, PrintSettings, Style};
use crate::study::Studies;
use crate::text::Lang;

/// Names that are hard to fit into a column, and hard to keep apart when they are shortened.
pub const LONG_NAMES: [&str; 6] = [
    "Anne-Sophie de Montmollin",
    "Maximiliane-Alexandra Meier",
    "Maximiliane-Alexandra Müller",
    "Wolfeschlegelsteinhausenbergerdorff",
    "Nonna Pia",
    "Jürg",
];

/// The smallest cells that a hand can write in: their label in the templates, and their width and
/// height in millimetres.
const SMALLEST_CELLS: [(&str, f64, f64); 6] = [
    ("throw", 9.0, 9.0),
    ("digits-1", 9.0, 9.0),
    ("digits-2", 12.0, 9.0),
    ("digits-3", 15.0, 9.0),
    ("total", 10.5, 10.5),
    ("circle", 9.6, 9.6),
];

/// How near to the side a cut line may come, and the margin at the foot, in millimetres.
const CUT_LINE_MARGIN: f64 = 6.0;
const FOOT_MARGIN: f64 = 14.0;

/// A cell may be this many millimetres too small, from rounding alone.
const TOLERANCE: f64 = 0.01;

/// What playing the games has shown. All tests share it, so that each game is played only once.
pub static STUDIES: LazyLock<Studies> = LazyLock::new(Studies::default);

/// Opens the repository as a project, so that a changed template can be tried without a new build.
pub fn checkout() -> Catalogue {
    let files = Files::open(Some(env!("CARGO_MANIFEST_DIR").as_ref())).unwrap();
    Catalogue::open(files).unwrap()
}

/// Returns every game in each of its variants.
pub fn every_variant(catalogue: &Catalogue) -> Vec<Game> {
    let games = catalogue.games::<&str>(&[], &[]).unwrap();
    games
        .iter()
        .flat_map(|game| catalogue.variants(game).unwrap())
        .collect()
}

/// Returns the smallest size of type, in points, that a page may have under these settings.
pub fn smallest_type(print: &PrintSettings) -> f64 {
    if print.large_print { 16.0 } else { 8.0 }
}

/// Returns settings for each paper: once in colour, and once in black and in large print.
pub fn every_paper_and_size_of_type() -> Vec<PrintSettings> {
    let mut all = Vec::new();
    for paper in [Paper::A3, Paper::A4, Paper::A5, Paper::Letter] {
        for (large_print, style) in [(false, Style::Colour), (true, Style::Ink)] {
            all.push(PrintSettings {
                paper,
                style,
                large_print,
                ..PrintSettings::default()
            });
        }
    }
    all
}

/// Returns a line for each misprint, each nearly empty page, and each kind of cell that is too small
/// to write in.
pub fn misprints(pages: &Pages, print: &PrintSettings) -> Vec<String> {
    let mut found = faults(pages, smallest_type(print));
    // Lines to cut along reach down into the margin.
    let in_margin = in_margins(pages, CUT_LINE_MARGIN, FOOT_MARGIN).into_iter();
    found.extend(in_margin.filter(|fault| !fault.contains("a shape of 0 ×")));
    found.extend(nearly_empty_pages(pages));
    for (label, width, height) in SMALLEST_CELLS {
        let too_small = labelled(pages, label)
            .into_iter()
            .find(|cell| cell.width() < width - TOLERANCE || cell.height() < height - TOLERANCE);
        if let Some(cell) = too_small {
            found.push(format!("a {label} cell is too small: {cell:.1?}"));
        }
    }
    found
}

/// One way to ask for a game's sheet.
#[derive(Clone, Copy, Debug)]
struct SheetCase {
    players: usize,
    /// How many languages the sheet is in.
    langs: usize,
    copies: usize,
    /// How many games it has, if not as many as fit.
    plays: Option<usize>,
    /// What tells whether those games get a sum.
    ranked_by: RankedBy,
    /// Whether a rule card comes with it.
    rules: bool,
    print: PrintSettings,
}

impl SheetCase {
    fn new(players: usize, paper: Paper) -> Self {
        Self {
            players,
            langs: 3,
            copies: 1,
            plays: None,
            ranked_by: RankedBy::Wins,
            rules: false,
            print: PrintSettings {
                paper,
                ..PrintSettings::default()
            },
        }
    }

    fn pages(self, catalogue: &Catalogue, game: &Game) -> Pages {
        let langs: Vec<Lang> = ["de", "fr", "it", "en"]
            .into_iter()
            .take(self.langs)
            .filter_map(Lang::parse)
            .collect();
        let names: Vec<_> = LONG_NAMES
            .iter()
            .cycle()
            .take(self.players)
            .map(|name| Some(name.to_string()))
            .collect();
        let request = SheetRequest {
            copies: self.copies,
            rules: self.rules,
            ..SheetRequest::new(&langs, &names)
        };

        let study = STUDIES.for_sheet(game, self.players, &catalogue.warnings);
        PrintedSheet::new(game, &study, &request)
            .map(|sheet| match self.plays {
                Some(plays) => sheet.with_plays(plays, self.ranked_by),
                None => sheet,
            })
            .and_then(|sheet| lay_out_batch(catalogue, vec![sheet], &self.print))
            .unwrap_or_else(|error| panic!("{} {self:?}: {error}", game.name()))
    }

    fn first_faults(self, catalogue: &Catalogue, game: &Game) -> Vec<String> {
        let pages = self.pages(catalogue, game);
        let mut found = misprints(&pages, &self.print);
        for warning in misfit::warnings(&pages, &self.print) {
            // A figure for A4 has to shrink on A5. All else must fit.
            let is_shrunk_figure = warning.message.ends_with("of its size");
            if !(is_shrunk_figure && self.print.paper == Paper::A5) {
                found.push(warning.message.clone());
            }
        }
        found
            .iter()
            .take(2)
            .map(|fault| format!("{} {self:?}: {fault}", game.name()))
            .collect()
    }
}

fn assert_no_faults(catalogue: &Catalogue, cases: &[(&Game, SheetCase)]) {
    let found: Vec<String> = cases
        .par_iter()
        .flat_map(|(game, case)| case.first_faults(catalogue, game))
        .collect();
    assert!(found.is_empty(), "{}", found.join("\n"));
}

fn printed_words(pages: &Pages) -> Vec<String> {
    texts(pages).into_iter().map(|text| text.text).collect()
}

/// Returns the sheets that the manual shows, and then those in `tests/sheets/`.
fn example_sheets() -> Vec<String> {
    let manual = include_str!("../../../docs/reference/sheets.md");
    let mut examples = Vec::new();
    for rest in manual.split("```toml").skip(1) {
        let (example, _) = rest.split_once("```").unwrap();
        examples.push(example.to_owned());
    }

    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/sheets");
    let entries = std::fs::read_dir(folder).unwrap();
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    for path in paths {
        examples.push(std::fs::read_to_string(path).unwrap());
    }
    examples
}

/// Returns a game for each of the [`example_sheets`], with the folder that holds their files.
fn example_games() -> (TempDir, Catalogue, Vec<Game>) {
    let project = tempfile::tempdir().unwrap();

    let mut paths = Vec::new();
    for (number, example) in example_sheets().iter().enumerate() {
        let path = project.path().join(format!("example-{number}.toml"));
        std::fs::write(&path, game_file(example)).unwrap();
        paths.push(path.display().to_string());
    }

    let catalogue = checkout();
    let games = catalogue.games(&paths, &[]).unwrap();
    (project, catalogue, games)
}

/// Returns a game whose `[sheet]` has these keys, with the folder that holds its file.
fn own_game(sheet: &str) -> (TempDir, Catalogue, Game) {
    game_of(&game_file(&format!("[sheet]\n{sheet}\n")))
}

/// Returns the game of a file with this text, with the folder that holds the file.
fn game_of(file: &str) -> (TempDir, Catalogue, Game) {
    let project = tempfile::tempdir().unwrap();
    let path = project.path().join("own.toml");
    std::fs::write(&path, file).unwrap();

    let catalogue = checkout();
    let mut games = catalogue.games(&[path.display().to_string()], &[]).unwrap();
    (project, catalogue, games.remove(0))
}

/// Makes a whole game of an example, with a title and a reminder in four languages.
fn game_file(example: &str) -> String {
    let reminder = "Jeden Wurf in eine freie Zeile eintragen: Augen × Faktor.\\n\
        Nach sechs Runden gewinnt die höchste Summe.";
    let words = format!(
        "title = \"Hoher und niedriger Turm\"\nreminder = \"{reminder}\"\ngoal = \"{reminder}\"\n"
    );

    let mut file = format!("format = 1\nplayers = {{ min = 2, max = 12 }}\n{example}");
    if !example.contains("[text.en]") {
        file += "[text.en]\n";
    }
    file += &words;
    for lang in ["de", "fr", "it"] {
        file += &format!("[text.{lang}]\n{words}");
    }
    file
}

#[test]
fn every_game_prints_cleanly_for_the_smallest_table_for_six_and_for_the_largest() {
    let catalogue = checkout();
    let games = every_variant(&catalogue);

    let mut cases = Vec::new();
    for game in &games {
        let range = *game.definition.players;
        let mut tables = vec![range.min, 6.clamp(range.min, range.max), range.max];
        tables.dedup();
        // A rule card is the same for every table.
        if game.definition.sheet.is_none() {
            tables.truncate(1);
        }
        for paper in [Paper::A4, Paper::Letter] {
            for &players in &tables {
                cases.push((game, SheetCase::new(players, paper)));
            }
        }
    }
    assert_no_faults(&catalogue, &cases);
}

#[test]
fn every_kind_of_sheet_prints_cleanly_on_every_paper_and_in_large_print() {
    let (_project, catalogue, games) = example_games();
    let mut cases = Vec::new();
    for game in &games {
        for print in every_paper_and_size_of_type() {
            let usual = SheetCase {
                print,
                ..SheetCase::new(5, print.paper)
            };
            let one_side = SheetCase {
                players: game.players_for_one_side().unwrap(),
                langs: 1,
                copies: 5,
                ..usual
            };
            let crowd = SheetCase {
                players: 12,
                langs: 4,
                rules: true,
                ..usual
            };
            let pair = SheetCase {
                players: 2,
                langs: 2,
                ..usual
            };
            cases.extend([usual, one_side, crowd, pair].map(|case| (game, case)));
        }
    }
    assert_no_faults(&catalogue, &cases);
}

#[test]
fn spare_room_becomes_more_games_and_a_crowd_gets_two_blocks() {
    let (_project, catalogue, games) = example_games();
    for (players, games_on_the_page) in [(2, 9), (3, 6), (6, 3), (8, 3), (12, 1)] {
        let case = SheetCase {
            langs: 1,
            ..SheetCase::new(players, Paper::A4)
        };
        let pages = case.pages(&catalogue, &games[0]);

        let totals = labelled(&pages, "total").len();
        assert_eq!(pages.count(), 1, "{players}");
        assert_eq!(totals, players * games_on_the_page, "{players}");
    }
}

#[test]
fn shortened_names_stay_distinct() {
    let (_project, catalogue, games) = example_games();
    let pages = SheetCase::new(8, Paper::A4).pages(&catalogue, &games[0]);

    let printed = printed_words(&pages);
    let names: Vec<_> = printed
        .iter()
        .filter(|text| text.starts_with('M'))
        .collect();
    let has = |ending: &str| names.iter().any(|name| name.ends_with(ending));
    assert!(has("Meier") && (has("Müller") || has("…3")), "{printed:?}");
}

#[test]
fn names_print_as_they_were_typed() {
    let (_project, catalogue, games) = example_games();
    let typed = [
        "#pagebreak()",
        "$x$",
        "<b>&",
        "{ $rows }",
        "Łukasz",
        "a--b \"c\"",
    ];
    let names = typed.map(|name| Some(name.to_owned()));
    let langs = [Lang::english()];
    let print = PrintSettings {
        paper: Paper::A3,
        ..PrintSettings::default()
    };

    for game in &games {
        let study = STUDIES.for_sheet(game, names.len(), &catalogue.warnings);
        let sheet = PrintedSheet::new(game, &study, &SheetRequest::new(&langs, &names)).unwrap();
        let pages = lay_out_batch(&catalogue, vec![sheet], &print).unwrap();

        let printed = printed_words(&pages);
        let is_shared = labelled(&pages, "total").is_empty()
            && game.definition.sheet.as_ref().unwrap().fields.is_none();
        let has_all_names = typed.iter().all(|name| printed.contains(&name.to_string()));
        assert!(is_shared || has_all_names, "{}: {printed:?}", game.id);
    }
}
